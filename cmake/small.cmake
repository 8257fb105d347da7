# What keeps a release within its size budgets: see tools/size.
# BEHOLDER_SMALL holds the options for code that takes little of a frame's time.
if(BEHOLDER_SANITIZE OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

if(EMSCRIPTEN)
  # Clang's -Os still optimises for speed, short of unrolling. Its -Oz is like GCC's -Os.
  set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG -flto")
  set(BEHOLDER_SMALL -Oz)
  return()
endif()

set(BEHOLDER_SMALL -Os)
add_compile_options(-ffunction-sections -fdata-sections)
if(APPLE)
  add_link_options(LINKER:-dead_strip)
  return()
endif()
add_link_options(LINKER:--gc-sections)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # C throws nothing, and for backtraces there is RelWithDebInfo.
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-fno-asynchronous-unwind-tables>)
endif()
