#include "engine/base/packed.h"

#include <stb_image.h>
#include <stdlib.h>

void *packed_open(const Packed *packed) {
    char *bytes = calloc((size_t)packed->size + 1, 1);
    if (bytes)
        stbi_zlib_decode_noheader_buffer(bytes, packed->size, (const char *)packed->deflated,
                                         packed->deflated_size);
    return bytes;
}
