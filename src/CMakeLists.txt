# One library for each folder, linked only to the folders and dependencies that it may use.
function(layer name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.c")
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN} m PRIVATE strict)
endfunction()

layer(base)
layer(sim base)
layer(play base sim dep::inih)
layer(platform base dep::glfw dep::egl)
