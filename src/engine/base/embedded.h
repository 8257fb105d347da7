// Text files that the build put inside the executable, with beholder_embed in cmake/embed.cmake.
// Their text lasts as long as the process. For one thread only.
#pragma once

#include "engine/base/packed.h"

#include <stdbool.h>

typedef struct {
    const Packed *packed;
    char *unpacked; // on first use; the files compress far better together than apart
} EmbeddedFiles;

typedef struct {
    const char *name, *text;
} EmbeddedFile;

// Moves to the next file, or from a zeroed one to the first. False after the last.
bool embedded_next(EmbeddedFiles *files, EmbeddedFile *file);

// NULL if there is no such file, or if `files` is NULL.
const char *embedded_text(EmbeddedFiles *files, const char *name);
