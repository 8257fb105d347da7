# Three libraries: app uses game, which uses engine. Another project gets only the engine.
function(layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
  list(FILTER sources EXCLUDE REGEX "/app/main\\.c$|/platform/systems/")
  add_library(beholder_${name} STATIC ${sources})
  add_library(beholder::${name} ALIAS beholder_${name})
  target_include_directories(beholder_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(beholder_${name} PUBLIC ${ARGN} m PRIVATE strict)
endfunction()

set(shader_folder "${PROJECT_SOURCE_DIR}/shaders")
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE "${shader_folder}" "${shader_folder}/[a-z]*.glsl"
     "${shader_folder}/[a-z]*.vert" "${shader_folder}/[a-z]*.frag")
set(engine_shaders ${shaders})
list(FILTER engine_shaders INCLUDE REGEX "^engine/")
list(FILTER shaders EXCLUDE REGEX "^engine/")

layer(engine dep::cglm dep::cjson dep::glad dep::stb)
target_link_libraries(beholder_engine PRIVATE dep::miniaudio)
include(engine/platform/systems/systems.cmake)
beholder_embed(beholder_engine ENGINE_SHADERS "${shader_folder}" ${engine_shaders})

host_program(bake_font "${PROJECT_SOURCE_DIR}/tools/bake_font.c")
add_custom_command(
  OUTPUT font_data.c font_atlas
  COMMAND "${bake_font}" "${BEHOLDER_FONT}" font_data.c font_atlas
  DEPENDS "${bake_font}" "${BEHOLDER_FONT}"
  COMMENT "Baking the font"
  VERBATIM)
target_sources(beholder_engine PRIVATE font_data.c)
beholder_pack(beholder_engine FONT_ATLAS font_atlas)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

layer(game beholder::engine dep::inih)
beholder_embed(beholder_game GAME_SHADERS "${shader_folder}" ${shaders})
set(mesh_folder "${PROJECT_SOURCE_DIR}/assets/meshes")
file(GLOB meshes CONFIGURE_DEPENDS RELATIVE "${mesh_folder}" "${mesh_folder}/[a-z]*.json")
beholder_embed(beholder_game GAME_MESHES "${mesh_folder}" ${meshes})

include(game/course/bake.cmake)

layer(app beholder::game)
beholder_embed(beholder_app SUITE_FILES "${PROJECT_SOURCE_DIR}/assets/benchmark" fingerprints.txt)
add_executable(beholder app/main.c)
target_link_libraries(beholder PRIVATE beholder::app strict)
target_compile_definitions(beholder_app PUBLIC BEHOLDER_VERSION="${PROJECT_VERSION}")
