# cmake -DROOT=DIR -DFILES=a;b -DOUTPUT=FILE -P concatenate.cmake
# Writes each file's name and then its text, and ends each with ASCII's record separator.
string(ASCII 30 separator)
set(all "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" text)
  string(APPEND all "${name}${separator}${text}${separator}")
endforeach()
file(WRITE "${OUTPUT}" "${all}")
