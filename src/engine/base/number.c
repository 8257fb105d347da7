#include "engine/base/number.h"

#include <errno.h>
#include <stdlib.h>

bool number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *value) {
    if (*text < '0' || *text > '9') return false; // strtoull would take "-1" as 2^64-1
    char *end;
    errno = 0;
    uint64_t parsed = strtoull(text, &end, 10);
    if (errno || *end || parsed < min || parsed > max) return false;
    *value = parsed;
    return true;
}
