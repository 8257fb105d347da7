#include "engine/gl/file_log.h"

#include "engine/base/hash.h"

#include <stdio.h>

static uint64_t hash_text(const char *text) {
    return text ? hash_bytes(1, text, strlen(text)) : 0;
}

static void note(FileLog *log, const char *name, bool was_read, uint64_t answer) {
    FileLogEntry entry = {.was_read = was_read, .answer = answer};
    log->incomplete |= snprintf(entry.name, sizeof entry.name, "%s", name) >= SOURCE_NAME_SIZE ||
                       !array_push(&log->entries, entry);
}

static bool logged_exists(void *context, const char *name) {
    FileLog *log = context;
    bool exists = log->files->exists(log->files->context, name);
    note(log, name, false, exists);
    return exists;
}

static char *logged_read(void *context, const char *name, Error *error) {
    FileLog *log = context;
    char *text = log->files->read(log->files->context, name, error);
    note(log, name, true, hash_text(text));
    return text;
}

static const char *logged_locate(void *context, const char *name) {
    const ShaderFiles *files = ((const FileLog *)context)->files;
    return files->locate ? files->locate(files->context, name) : files->folder;
}

ShaderFiles file_log_begin(FileLog *log, const ShaderFiles *files) {
    log->files = files;
    log->entries.count = 0;
    log->incomplete = false;
    return (ShaderFiles){logged_exists, logged_read, log, files->folder, logged_locate};
}

static uint64_t answer_now(const ShaderFiles *files, const FileLogEntry *entry) {
    if (!entry->was_read) return files->exists(files->context, entry->name);
    Error ignored;
    char *text = files->read(files->context, entry->name, &ignored);
    uint64_t hash = hash_text(text);
    free(text);
    return hash;
}

bool file_log_is_current(const FileLog *log) {
    bool current = log->entries.count > 0 && !log->incomplete;
    for (size_t i = 0; current && i < log->entries.count; i++)
        current = answer_now(log->files, &log->entries.items[i]) == log->entries.items[i].answer;
    return current;
}
