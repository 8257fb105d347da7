#include "app/run/replay_file.h"

#include "engine/platform/files.h"
#include "engine/platform/paths.h"
#include "game/run/replay_text.h"

#include <stdio.h>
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

ReplayName replay_name(const char *path) {
    const char *end = path_extension(path), *start = end;
    while (start > path && start[-1] != '/' && start[-1] != '\\')
        start--;
    ReplayName name = {"Ghost"};
    if (start < end && !file_is_standard(path))
        snprintf(name.text, sizeof name.text, "%.*s", (int)(end - start), start);
    return name;
}
