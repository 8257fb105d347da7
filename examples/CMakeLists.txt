foreach(name circles shape post)
  add_executable(example_${name} ${name}.c)
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name}
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(example_${name} PRIVATE beholder::engine strict)
  target_compile_definitions(example_${name} PRIVATE EXAMPLE_SHADERS="${CMAKE_CURRENT_SOURCE_DIR}/shaders")
endforeach()
