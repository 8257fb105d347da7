// Notes the shader files that a build asked for, so that a reload can skip a shape whose files are
// as they were. A zeroed log is empty; it keeps its memory until array_free of `entries`.
#pragma once

#include "engine/glsl/source.h"

#include <stdint.h>

typedef struct {
    char name[SOURCE_NAME_SIZE];
    bool was_read;   // or else only looked for
    uint64_t answer; // a hash of its text, or whether it exists
} FileLogEntry;

typedef struct {
    const ShaderFiles *files;
    ARRAY(FileLogEntry) entries;
    bool incomplete;
} FileLog;

// Empties the log, and gives the same files with each use noted in it.
ShaderFiles file_log_begin(FileLog *log, const ShaderFiles *files);

// Whether the log has entries, and the files would answer each as they did.
bool file_log_is_current(const FileLog *log);
