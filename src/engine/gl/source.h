// A shader's text with its includes expanded, and the way back from a line of it to the file and
// line that a person edits. Makes no GL call.
#pragma once

#include "engine/base/error.h"

#include <stddef.h>

enum { MAX_SOURCE_FILES = 32, SOURCE_NAME_SIZE = 128, MAX_SOURCE_BYTES = 1 << 20 };

// Where shader files come from. `read` gives text for the caller to free, or NULL and the cause.
typedef struct {
    char *(*read)(void *context, const char *name, Error *error);
    void *context;
    const char *folder; // put before names in messages
} ShaderFiles;

typedef struct {
    int file, line;
} Origin;

typedef struct {
    char *text;
    size_t size, capacity;
    Origin *origins; // one for each line of the text
    int line_count, line_capacity;
    char names[MAX_SOURCE_FILES][SOURCE_NAME_SIZE];
    int file_count;
    const char *folder;
} Source;

// Puts the version line for ES 3.0, or else for GL 3.3 core, at the top. An include names a file
// from the folder's root and is taken once. Call source_free afterwards, whatever the result.
bool source_load(Source *source, const ShaderFiles *files, const char *name, bool es, Error *error);
void source_free(Source *source);

// Restates the first error of a compiler's log as "FILE:LINE: cause", then the offending line.
bool source_map_error(const Source *source, const char *log, Error *error);
