# Three libraries: app uses game, which uses engine.
function(layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
  list(FILTER sources EXCLUDE REGEX "/app/main\\.c$|/platform/systems/")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN} m PRIVATE strict)
endfunction()

layer(engine dep::cglm dep::cjson dep::glad dep::stb)
include(engine/platform/systems/systems.cmake)
layer(game engine dep::inih)
layer(app game)

include(game/course/bake.cmake)

add_executable(beholder app/main.c)
target_link_libraries(beholder PRIVATE app strict)
target_compile_definitions(beholder PRIVATE BEHOLDER_VERSION="${PROJECT_VERSION}")

# Compresses the generated file `input` into `layer`, as the Packed called `symbol`.
function(pack layer symbol input)
  add_custom_command(
    OUTPUT ${input}.c
    COMMAND "${CMAKE_COMMAND}" -DINPUT=${input} -DNAME=${symbol} -DOUTPUT=${input}.c
            -P "${PROJECT_SOURCE_DIR}/cmake/pack.cmake"
    DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${input}" "${PROJECT_SOURCE_DIR}/cmake/pack.cmake"
    VERBATIM)
  target_sources(${layer} PRIVATE ${input}.c)
endfunction()

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/shaders/[a-z]*.glsl" "${PROJECT_SOURCE_DIR}/shaders/[a-z]*.vert"
     "${PROJECT_SOURCE_DIR}/shaders/[a-z]*.frag" "${PROJECT_SOURCE_DIR}/assets/meshes/[a-z]*.json")
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded_files
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}"
          -DOUTPUT=embedded_files -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  COMMENT "Embedding shaders and meshes"
  VERBATIM)
pack(engine EMBEDDED_FILES embedded_files)

host_program(bake_font "${PROJECT_SOURCE_DIR}/tools/bake_font.c")
add_custom_command(
  OUTPUT font_data.c font_atlas
  COMMAND "${bake_font}" "${BEHOLDER_FONT}" font_data.c font_atlas
  DEPENDS "${bake_font}" "${BEHOLDER_FONT}"
  COMMENT "Baking the font"
  VERBATIM)
target_sources(engine PRIVATE font_data.c)
pack(engine FONT_ATLAS font_atlas)
