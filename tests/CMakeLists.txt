find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

if(BEHOLDER_SANITIZE)
  set(keep_libraries "${CMAKE_CURRENT_SOURCE_DIR}/keep_libraries.c")
    foreach(program beholder example_circles example_shape example_post)
    target_sources(${program} PRIVATE ${keep_libraries})
  endforeach()
endif()

# unit/LAYER/FOLDER_TOPIC.c is a cmocka program, linked to that layer and to what the layer uses.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*/*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name "${source}" NAME_WE)
  string(REGEX REPLACE ".*/unit/([a-z]+)/.*" "\\1" layer "${source}")
  add_executable(test_${name} "${source}" ${keep_libraries})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(test_${name} PRIVATE beholder::${layer} strict PkgConfig::cmocka)
  target_compile_definitions(test_${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_include_directories(test_${name} PRIVATE unit)
  add_test(NAME unit.${layer}.${name} COMMAND test_${name})
endforeach()

# e2e/test_TOPIC.py drives the built game as a user or a script would.
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
file(GLOB end_to_end_tests CONFIGURE_DEPENDS e2e/test_*.py)
foreach(source IN LISTS end_to_end_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${source}")
  add_test(NAME e2e.${name} COMMAND "${PYTEST}" -q -p no:cacheprovider "${source}")
  set_tests_properties(e2e.${name} PROPERTIES TIMEOUT 600
                       ENVIRONMENT "BEHOLDER=${PROJECT_BINARY_DIR}/beholder")
endforeach()

# The game as it is built where there is no EGL. A source listed here comes before the library's.
add_executable(beholder_without_egl ../src/app/main.c ../src/engine/platform/systems/hidden/headless.c ${keep_libraries})
set_target_properties(beholder_without_egl PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(beholder_without_egl PRIVATE beholder::app strict)

add_executable(expand_shader "${PROJECT_SOURCE_DIR}/tools/expand_shader.c")
target_link_libraries(expand_shader PRIVATE beholder::game strict)

add_executable(figures "${PROJECT_SOURCE_DIR}/tools/figures.c" ${keep_libraries})
target_link_libraries(figures PRIVATE beholder::engine strict)
target_compile_definitions(figures PRIVATE FIGURE_SHADERS="${PROJECT_SOURCE_DIR}/tools/figures")

add_library(glfw_stand_in MODULE e2e/glfw_stand_in.c)
target_compile_definitions(glfw_stand_in PRIVATE _GNU_SOURCE)
target_link_libraries(glfw_stand_in PRIVATE dep::glfw strict ${CMAKE_DL_LIBS})

add_subdirectory(fuzz)

# Mesa answers a request for ES 3.0 with 3.2. The second pass holds it to what was asked for.
if(BEHOLDER_SANITIZE)
  get_directory_property(tests TESTS)
  set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT MESA_GLES_VERSION_OVERRIDE=3.0)
endif()
