#include "app/run/replay_file.h"

#include "app/run/link.h"
#include "engine/base/link_data.h"
#include "engine/platform/files.h"
#include "engine/platform/paths.h"
#include "game/run/replay_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINK_KEY "#replay="

bool replay_source_is_link(const char *source) {
    return link_code(source, LINK_KEY) && !file_exists(source);
}

char *replay_link(const Replay *replay, const char *address, Error *error) {
    char *text = replay_format(replay), *link = link_make("replay", text, address);
    free(text);
    if (link && strlen(link) <= MAX_LINK_BYTES && replay->ticks <= MAX_REPLAY_LINK_TICKS)
        return link;
    error_set(error, link ? "This run is too long for a link: use Save replay, and send the file"
                          : "out of memory");
    free(link);
    return NULL;
}

static bool load_link(const char *link, Replay *replay, Error *error) {
    enum { MAX_TEXT_BYTES = 8 << 20 }; // the largest course, and a line for every tick
    char *text = link_decode(link_code(link, LINK_KEY), MAX_TEXT_BYTES, error);
    bool loaded = text && replay_parse("link", text, replay, error);
    free(text);
    if (!loaded || replay->ticks <= MAX_REPLAY_LINK_TICKS) return loaded;
    replay_free(replay);
    return error_set(error, "the link's run is longer than the limit of %d ticks",
                     MAX_REPLAY_LINK_TICKS);
}

bool replay_load(const char *source, Replay *replay, Error *error) {
    if (replay_source_is_link(source)) return load_link(source, replay, error);
    char *text = file_read_text(source, MAX_REPLAY_BYTES, error);
    bool loaded = text && replay_parse(source, text, replay, error);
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
    if (replay_source_is_link(path)) return (ReplayName){"A friend"};
    const char *end = path_extension(path), *start = end;
    while (start > path && start[-1] != '/' && start[-1] != '\\')
        start--;
    ReplayName name = {"Ghost"};
    if (start < end && !file_is_standard(path))
        snprintf(name.text, sizeof name.text, "%.*s", (int)(end - start), start);
    return name;
}
