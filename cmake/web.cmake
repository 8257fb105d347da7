# The web build: the game as an ES module, and the page that starts it. All are static files.
target_compile_options(beholder_engine PRIVATE -msimd128) # the synthesiser runs twice as fast

# Debian's Emscripten needs Debian's Node modules, where a Node from elsewhere does not look.
set_target_properties(beholder PROPERTIES C_LINKER_LAUNCHER
  "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
target_link_options(beholder PRIVATE
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sEXIT_RUNTIME -sWASM_BIGINT
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sINCOMING_MODULE_JS_API=arguments,print,printErr,preRun,onExit,wasmBinary
  -sEXPORTED_RUNTIME_METHODS=FS)

file(GLOB page LIST_DIRECTORIES false CONFIGURE_DEPENDS assets/web/* assets/packaging/beholder.svg
     src/engine/platform/systems/web/*.js)
# Stamping changes these two, so each install has to start from fresh copies.
set(site "\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}")
install(CODE "file(REMOVE \"${site}/index.html\" \"${site}/worker.js\")")
install(DIRECTORY assets/web/icons DESTINATION .)
install(FILES ${page} $<TARGET_FILE:beholder> $<TARGET_FILE_DIR:beholder>/beholder.wasm
        DESTINATION .)
include(cmake/editor.cmake)
find_program(PYTHON3 python3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND \"${PYTHON3}\" \"${PROJECT_SOURCE_DIR}/cmake/stamp_site.py\" \"${site}\")")
set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME web)
