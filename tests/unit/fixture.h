// Small text files from tests/fixtures.
#pragma once

#include "unit.h"

#include <stdio.h>
#include <stdlib.h>

// The caller frees the text.
static inline char *fixture_read(const char *name) {
    enum { MAX_SIZE = 1 << 16 };
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/fixtures/%s", SOURCE_DIR, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *text = calloc(MAX_SIZE + 1, 1);
    assert_in_range(fread(text, 1, MAX_SIZE, file), 1, MAX_SIZE - 1);
    fclose(file);
    return text;
}
