#include "app/run/replay_file.h"

#include "engine/platform/files.h"
#include "game/run/replay_text.h"

#include <stdlib.h>
#include <string.h>

bool replay_load(const char *path, Replay *replay, Error *error) {
    char *text = file_read_text(path, MAX_REPLAY_BYTES, error);
    bool loaded = text && replay_parse(path, text, replay, error);
    free(text);
    return loaded;
}

bool replay_save(const char *path, const Replay *replay, Error *error) {
    char *text = replay_format(replay);
    if (!text) return error_at(error, path, 0, "out of memory");
    bool saved = file_write(path, text, strlen(text), error);
    free(text);
    return saved;
}
