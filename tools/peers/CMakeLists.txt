# What tools/compare times the game against.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)

add_executable(peer_cairo cairo.c)
target_link_libraries(peer_cairo PRIVATE beholder::app strict PkgConfig::cairo)

add_executable(peer_clear clear.c)
target_link_libraries(peer_clear PRIVATE beholder::engine strict)

add_executable(peer_window window.c)
target_link_libraries(peer_window PRIVATE dep::glfw strict)

foreach(log IN ITEMS swap_log build_log)
  add_library(${log} MODULE ${log}.c)
  target_link_libraries(${log} PRIVATE strict ${CMAKE_DL_LIBS})
  target_compile_definitions(${log} PRIVATE _GNU_SOURCE)
  set_target_properties(${log} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()

add_custom_target(peers DEPENDS peer_cairo peer_clear peer_window swap_log build_log)

# Cairo's font cache outlives the leak check.
add_test(NAME peers.pictures COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/frames.py")
set_tests_properties(peers.pictures PROPERTIES ENVIRONMENT
  "BEHOLDER=${PROJECT_BINARY_DIR}/beholder;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/e2e;ASAN_OPTIONS=detect_leaks=0")
