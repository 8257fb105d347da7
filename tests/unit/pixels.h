// Comparing frames, and editing shaders in a scratch folder.
#pragma once

#include "unit.h"

#include "engine/platform/folders.h"

#include <stdlib.h>
#include <string.h>

// The most that any channel differs. Frees both frames.
static inline int worst_difference(uint8_t *a, uint8_t *b, int width, int height) {
    int worst = 0;
    for (size_t i = 0; i < 3 * (size_t)width * (size_t)height; i++)
        if (abs(a[i] - b[i]) > worst) worst = abs(a[i] - b[i]);
    free(a);
    free(b);
    return worst;
}

static inline void write_shader(const char *folder, const char *name, const char *text) {
    Path path;
    Error error;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    assert_true(folder_prepare(path.text, &error));
    assert_true(text ? file_write(path.text, text, strlen(text), &error)
                     : file_remove(path.text, &error));
}
