#include "app/run/record_file.h"

#include "app/run/replay_file.h"
#include "engine/base/hash.h"
#include "engine/platform/paths.h"
#include "game/run/replay_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool free_numbered_path(const char *file, Path *path, Error *error) {
    const char *extension = path_extension(file);
    int stem = (int)(extension - file);
    for (int number = 1;; number++) {
        if (snprintf(path->text, PATH_SIZE, "%.*s-%d%s", stem, file, number, extension) >=
            PATH_SIZE)
            return error_at(error, file, 0, "the path is too long");
        if (!file_exists(path->text)) return true;
    }
}

static uint64_t hash_of(const char *path) {
    Error ignored;
    char *text = file_has_contents(path) ? file_read_text(path, MAX_REPLAY_BYTES, &ignored) : NULL;
    uint64_t hash = text ? hash_bytes(1, text, strlen(text)) : 0;
    free(text);
    return hash;
}

RecordFile record_file_at(const char *path, const char *ghost_path) {
    bool shared = path && ghost_path && path_same_file(ghost_path, path);
    return (RecordFile){path, shared ? hash_of(path) : 0};
}

static bool keep_ghost(const RecordFile *file, Error *error) {
    if (!file->ghost_hash || hash_of(file->path) != file->ghost_hash) return true;
    Path copy;
    if (!free_numbered_path(file->path, &copy, error) || !file_copy(file->path, copy.text, error))
        return false;
    fprintf(stderr, "%s: the ghost's run is kept as %s\n", file->path, copy.text);
    return true;
}

bool record_file_save(const RecordFile *file, const Replay *replay, Error *error) {
    return keep_ghost(file, error) && replay_save(file->path, replay, error);
}

bool record_file_save_beside(const RecordFile *file, const Replay *replay, Path *saved,
                             Error *error) {
    if (file_is_stream(file->path)) return error_at(error, file->path, 0, "is not a file");
    return free_numbered_path(file->path, saved, error) && replay_save(saved->text, replay, error);
}

bool record_file_save_partial(const RecordFile *file, const Replay *replay, Path *saved,
                              Error *error) {
    if (file_has_contents(file->path)) return record_file_save_beside(file, replay, saved, error);
    snprintf(saved->text, sizeof saved->text, "%s", file->path);
    return record_file_save(file, replay, error);
}
