# host_program(NAME SOURCES...) builds a tool that uses stb and runs during the build, and sets the
# variable NAME to what runs it. A cross compiler's programs would not run here.
function(host_program name)
  if(NOT CMAKE_CROSSCOMPILING)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${name} PRIVATE dep::stb m strict)
    set(${name} ${name} PARENT_SCOPE)
    return()
  endif()
  find_program(BEHOLDER_HOST_CC NAMES cc gcc clang NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(
    OUTPUT "${program}"
    COMMAND "${BEHOLDER_HOST_CC}" "-I${PROJECT_SOURCE_DIR}/src"
            "-I$<TARGET_PROPERTY:stb,INTERFACE_INCLUDE_DIRECTORIES>" ${ARGN}
            "${PROJECT_SOURCE_DIR}/third_party/stb.c" -lm -o "${program}"
    DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/src/engine/draw/font.h"
            "${PROJECT_SOURCE_DIR}/src/game/sim/piece.h" "${PROJECT_SOURCE_DIR}/src/game/sim/tile.h"
    COMMENT "Building ${name} for this machine"
    VERBATIM)
  set(${name} "${program}" PARENT_SCOPE)
endfunction()
