#include "engine/base/number.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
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

const char *number_format(char text[NUMBER_SIZE], double value) {
    if (value == floor(value) && fabs(value) < 1e15) {
        snprintf(text, NUMBER_SIZE, "%" PRId64, (int64_t)value);
        return text;
    }
    for (int digits = DBL_DIG;; digits++) {
        snprintf(text, NUMBER_SIZE, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == value) return text;
    }
}
