#include "engine/base/link_data.h"

#include "engine/base/base64.h"

#include <stb_image.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// stb_image_write exports this, but declares it only with its implementation.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *packed_size, int quality);

char *link_encode(const char *text) {
    enum { QUALITY = 32 };
    int size;
    unsigned char *packed =
        stbi_zlib_compress((unsigned char *)text, (int)strlen(text), &size, QUALITY);
    char *code = packed ? base64_encode(packed, (size_t)size, BASE64URL_DIGITS) : NULL;
    free(packed);
    return code;
}

static size_t from_digits(const char *code, size_t length, unsigned char *bytes) {
    size_t size = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(BASE64URL_DIGITS, code[i]) - BASE64URL_DIGITS);
        if (i % 4) bytes[size++] = (unsigned char)(bits >> (6 - 2 * (i % 4)));
    }
    return size;
}

// stb does not check zlib's Adler-32, and a link that was cut short can still inflate.
static bool checksum_fits(const char *text, const unsigned char *end) {
    enum { MODULUS = 65521 };
    uint32_t low = 1, high = 0;
    for (; *text; text++) {
        low = (low + (unsigned char)*text) % MODULUS;
        high = (high + low) % MODULUS;
    }
    return high == (uint32_t)(end[-4] << 8 | end[-3]) && low == (uint32_t)(end[-2] << 8 | end[-1]);
}

char *link_decode(const char *code, size_t max_bytes, Error *error) {
    enum { CHECKSUM_BYTES = 4 };
    size_t length = strspn(code, BASE64URL_DIGITS);
    if (length > MAX_LINK_BYTES) {
        error_set(error, "the link is longer than the limit of %d characters", MAX_LINK_BYTES);
        return NULL;
    }
    unsigned char *packed = malloc(length + 1);
    char *text = calloc(max_bytes + 1, 1);
    size_t size = packed && text ? from_digits(code, length, packed) : 0;
    bool whole = size > CHECKSUM_BYTES &&
                 stbi_zlib_decode_buffer(text, (int)max_bytes, (char *)packed, (int)size) >= 0 &&
                 checksum_fits(text, packed + size);
    if (!whole)
        error_set(error, packed && text ? "the link is damaged or cut short" : "out of memory");
    free(packed);
    if (whole) return text;
    free(text);
    return NULL;
}

const char *link_code(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? found + strlen(key) : NULL;
}
