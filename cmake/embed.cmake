# cmake -DROOT=DIR -DFILES=a;b -DOUTPUT=FILE -P embed.cmake
# Writes each file's name and then its text, and ends each with ASCII's record separator.
string(ASCII 30 separator)
set(all "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" text)
  if(name MATCHES "^shaders/")
    # Comments and indentation go. Line ends stay, so that messages name the true line.
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n +" "\n" text "${text}")
  endif()
  string(APPEND all "${name}${separator}${text}${separator}")
endforeach()
file(WRITE "${OUTPUT}" "${all}")
