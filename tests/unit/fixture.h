// Small text files from tests/fixtures.
#pragma once

#include "unit.h"

#include <stdio.h>
#include <stdlib.h>

// The caller frees the text.
static inline char *fixture_read(const char *name) {
    enum { SIZE_MOST = 1 << 16 };
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/fixtures/%s", SOURCE_DIR, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *text = calloc(SIZE_MOST + 1, 1);
    assert_in_range(fread(text, 1, SIZE_MOST, file), 1, SIZE_MOST - 1);
    fclose(file);
    return text;
}
