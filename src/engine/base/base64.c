#include "engine/base/base64.h"

#include <stdlib.h>

#define SHARED_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
const char BASE64_DIGITS[] = SHARED_DIGITS "+/", BASE64URL_DIGITS[] = SHARED_DIGITS "-_";

char *base64_encode(const unsigned char *bytes, size_t size, const char *digits) {
    char *code = calloc(size * 4 / 3 + 2, 1);
    for (size_t bit = 0; code && bit < 8 * size; bit += 6) {
        size_t at = bit / 8;
        int pair = bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0);
        code[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    return code;
}
