# Puts files inside an executable, compressed.
include_guard(GLOBAL)

# Adds the generated file `input` to `target`, as the Packed called `symbol`.
function(beholder_pack target symbol input)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack.cmake")
  add_custom_command(
    OUTPUT ${input}.c
    COMMAND "${CMAKE_COMMAND}" -DINPUT=${input} -DNAME=${symbol} -DOUTPUT=${input}.c -P "${script}"
    DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${input}" "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE ${input}.c)
endfunction()

# beholder_embed(TARGET SYMBOL FOLDER FILE...) defines `EmbeddedFiles SYMBOL` in the target. The
# files are named from the folder, and are kept exactly as they are.
function(beholder_embed target symbol folder)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/concatenate.cmake")
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${symbol}
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${folder}" "-DFILES=${ARGN}" -DOUTPUT=${symbol} -P "${script}"
    DEPENDS ${paths} "${script}"
    COMMENT "Embedding ${symbol}"
    VERBATIM)
  beholder_pack(${target} ${symbol}_PACKED ${symbol})
  file(CONFIGURE OUTPUT ${symbol}_files.c CONTENT [[#include "engine/base/embedded.h"
extern const Packed ${symbol}_PACKED;
EmbeddedFiles ${symbol} = {&${symbol}_PACKED};
]])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${symbol}_files.c")
endfunction()
