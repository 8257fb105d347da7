# The browser's shader editor: its sources and its libraries from npm, bundled into editor/ on the
# site, which only ?edit loads.
find_program(NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(sources "${PROJECT_SOURCE_DIR}/assets/web/editor")
set(libraries "${PROJECT_BINARY_DIR}/npm")
set(bundle "${PROJECT_BINARY_DIR}/editor")
file(GLOB_RECURSE editor_files CONFIGURE_DEPENDS "${sources}/*")
file(MAKE_DIRECTORY "${libraries}")

add_custom_command(
  OUTPUT "${libraries}/node_modules/.package-lock.json"
  COMMAND "${CMAKE_COMMAND}" -E copy "${sources}/package.json" "${sources}/package-lock.json" .
  COMMAND "${NPM}" ci --ignore-scripts --no-audit --no-fund --loglevel=error
  DEPENDS "${sources}/package.json" "${sources}/package-lock.json"
  WORKING_DIRECTORY "${libraries}"
  COMMENT "Fetching the editor's libraries"
  VERBATIM)
add_custom_command(
  OUTPUT "${bundle}/editor.js" "${bundle}/editor.css"
  COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${libraries}/node_modules"
          "${libraries}/node_modules/.bin/esbuild" "${sources}/editor.js" "--outdir=${bundle}"
          --bundle --minify --format=esm --target=es2022 --log-level=warning
          --loader:.html=text --loader:.frag=text
  DEPENDS "${libraries}/node_modules/.package-lock.json" ${editor_files}
  COMMENT "Bundling the editor"
  VERBATIM)
add_custom_target(editor ALL DEPENDS "${bundle}/editor.js")

install(DIRECTORY "${bundle}" DESTINATION .)
install(CODE "file(GLOB_RECURSE notices RELATIVE \"${libraries}/node_modules\" \"${libraries}/node_modules/LICENSE\")
  foreach(notice IN LISTS notices)
    string(REGEX REPLACE \"^@|/LICENSE$\" \"\" name \"\${notice}\")
    string(REPLACE / - name \"\${name}\")
    file(INSTALL \"${libraries}/node_modules/\${notice}\" RENAME \"\${name}.txt\"
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${BEHOLDER_LICENCE_DIR}/editor\")
  endforeach()")
