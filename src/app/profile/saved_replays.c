#include "app/profile/saved_replays.h"

#include "app/profile/saved_file.h"
#include "app/run/replay_file.h"
#include "engine/platform/paths.h"

#include <string.h>
#include <strings.h>

bool saved_replay_path(const SavedReplay *saved, Path *path, Error *error) {
    char name[sizeof saved->file + sizeof "replays/"];
    PRINT_TO(name, "replays/%s", saved->file);
    return saved_path(FOLDER_DATA, name, path, error);
}

static void add(void *context, const char *name) {
    SavedReplays *list = context;
    SavedReplay saved = {0};
    Path path;
    Replay replay;
    Error ignored;
    PRINT_TO(saved.file, "%s", name);
    if (strcasecmp(path_extension(name), ".replay") != 0 ||
        !saved_replay_path(&saved, &path, &ignored))
        return;
    saved.modified = file_modified_time(path.text);
    saved.readable = replay_load(path.text, &replay, &ignored);
    if (saved.readable) {
        saved.setup = replay.setup;
        saved.ticks = replay.ticks;
        replay_free(&replay);
    }
    (void)array_push(list, saved);
}

static int latest_first(const void *first, const void *second) {
    const SavedReplay *a = first, *b = second;
    return a->modified == b->modified  ? strcmp(b->file, a->file)
           : a->modified < b->modified ? 1
                                       : -1;
}

void saved_replays_list(SavedReplays *list) {
    Path folder;
    Error ignored;
    list->count = 0;
    if (saved_path(FOLDER_DATA, "replays", &folder, &ignored)) folder_list(folder.text, add, list);
    if (list->count) qsort(list->items, list->count, sizeof *list->items, latest_first);
}
