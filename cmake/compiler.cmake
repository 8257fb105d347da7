set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A fused multiply-add rounds once where the original rounds twice, which would break replays.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(BEHOLDER_SANITIZE)
  set(CMAKE_C_FLAGS_RELEASE "-O1 -g")
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(MINGW)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO) # C99's printf, with the digits that Unix prints
endif()

# The linker drops what nothing calls.
if(EMSCRIPTEN)
  set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG -flto") # Clang's -Os is -O2 without the unrolling
elseif(APPLE)
  add_link_options(LINKER:-dead_strip)
else()
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
endif()

# C throws nothing, and for backtraces there is RelWithDebInfo.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT BEHOLDER_SANITIZE)
  string(APPEND CMAKE_C_FLAGS_RELEASE " -fno-asynchronous-unwind-tables")
endif()

# The project's own code links to this; dependencies are built without it.
add_library(strict INTERFACE)
target_compile_options(strict INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes
                       -Wmissing-prototypes -Wvla -Wno-missing-field-initializers
                       $<$<BOOL:${MINGW}>:-Wno-format> # it would check against the older printf
                       $<$<BOOL:${BEHOLDER_WERROR}>:-Werror>)
