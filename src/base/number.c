#include "base/number.h"

#include <errno.h>
#include <stdlib.h>

bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    if (*text < '0' || *text > '9') return false; // strtoull would take "-1" as 2^64-1
    char *end;
    errno = 0;
    uint64_t parsed = strtoull(text, &end, 10);
    if (errno || *end || parsed < least || parsed > most) return false;
    *value = parsed;
    return true;
}
