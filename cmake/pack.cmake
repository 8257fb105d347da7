# cmake -DINPUT=FILE -DNAME=SYMBOL -DOUTPUT=FILE.c -P pack.cmake
# Writes a file's bytes as a Packed: see src/engine/base/packed.h.
file(ARCHIVE_CREATE OUTPUT "${INPUT}.gz" PATHS "${INPUT}" FORMAT raw COMPRESSION GZip
     COMPRESSION_LEVEL 9)
file(SIZE "${INPUT}" size)
file(READ "${INPUT}.gz" bytes OFFSET 10 HEX) # what follows gzip's header is plain DEFLATE
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include \"engine/base/packed.h\"\n"
                       "static const unsigned char BYTES[] = {${bytes}};\n"
                       "const Packed ${NAME} = {BYTES, sizeof BYTES, ${size}};\n")
