# cmake -DROOT=DIR -DFILES=a;b -DOUTPUT=embedded_files.c -P embed.cmake
set(arrays "")
set(table "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" text)
  if(name MATCHES "^shaders/")
    # Comments and indentation go. Line ends stay, so that messages name the true line.
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n +" "\n" text "${text}")
  endif()
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(MAKE_C_IDENTIFIER "${name}" identifier)
  string(APPEND arrays "static const char ${identifier}[] = {${bytes}0};\n")
  string(APPEND table "    {\"${name}\", ${identifier}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
                       "const EmbeddedFile EMBEDDED_FILES[] = {\n${table}    {0, 0},\n};\n")
