#include "app/profile/unfinished.h"

#include "app/profile/saved_file.h"
#include "engine/platform/clock.h"
#include "game/run/replay_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { CURRENT = 0 }; // in place of an id, names current.replay
enum { ID_RANDOM_BITS = 24 };

typedef ARRAY(uint64_t) Ids;

uint64_t unfinished_new_id(void) {
    return (uint64_t)time(NULL) << ID_RANDOM_BITS | clock_random_seed() % (1 << ID_RANDOM_BITS);
}

int64_t unfinished_id_time(uint64_t id) {
    return (int64_t)(id >> ID_RANDOM_BITS);
}

static bool path_of(uint64_t id, Path *path, Error *error) {
    char name[48] = "current.replay";
    if (id != CURRENT) snprintf(name, sizeof name, "unfinished/%016" PRIx64 ".replay", id);
    return saved_path(FOLDER_DATA, name, path, error);
}

// The id of the run in current.replay, or CURRENT if there is none that can be read.
static uint64_t current_id(void) {
    Path path;
    Error error;
    char *text = path_of(CURRENT, &path, &error)
                     ? file_read_text(path.text, MAX_REPLAY_BYTES, &error)
                     : NULL;
    uint64_t id = text ? unfinished_run_id(text) : CURRENT;
    free(text);
    return id;
}

static bool file_is_there(uint64_t file) {
    Path path;
    Error error;
    return path_of(file, &path, &error) && file_exists(path.text);
}

static bool remove_file(uint64_t file, Error *error) {
    Path path;
    return !file_is_there(file) || (path_of(file, &path, error) && file_remove(path.text, error));
}

static bool copy_file(uint64_t from, uint64_t to, Error *error) {
    Path source, target;
    return path_of(from, &source, error) && path_of(to, &target, error) &&
           file_copy(source.text, target.text, error);
}

static bool read_run(uint64_t file, UnfinishedRun *unfinished, Replay *replay, Error *error) {
    Path path;
    *replay = (Replay){0};
    if (!path_of(file, &path, error)) return false;
    char *text = file_read_text(path.text, MAX_REPLAY_BYTES, error);
    bool parsed = text && unfinished_run_parse(path.text, text, unfinished, replay, error);
    if (parsed && file != CURRENT) unfinished->id = file;
    free(text);
    return parsed;
}

static void add_id(void *ids, const char *name) {
    char *end;
    uint64_t id = strtoull(name, &end, 16);
    if (id != CURRENT && strcmp(end, ".replay") == 0) (void)array_push((Ids *)ids, id);
}

static int latest_first(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a < b) - (a > b);
}

// The caller frees the array.
static Ids ids_set_aside(void) {
    Ids ids = {0};
    Path folder;
    Error error;
    if (saved_path(FOLDER_DATA, "unfinished", &folder, &error))
        folder_list(folder.text, add_id, &ids);
    if (ids.count) qsort(ids.items, ids.count, sizeof *ids.items, latest_first);
    return ids;
}

static bool add_run(UnfinishedList *list, uint64_t file, Error *error) {
    UnfinishedRun unfinished;
    Replay replay;
    if (!read_run(file, &unfinished, &replay, error)) return false;
    replay_free(&replay);
    return array_push(list, unfinished) || error_set(error, "out of memory");
}

bool unfinished_list(UnfinishedList *list, Error *error) {
    list->count = 0;
    bool listed = !file_is_there(CURRENT) || add_run(list, CURRENT, error);
    uint64_t current = list->count ? list->items[0].id : CURRENT;
    Ids ids = ids_set_aside();
    Error reported_while_current;
    for (size_t i = 0; i < ids.count; i++)
        if (ids.items[i] != current) add_run(list, ids.items[i], &reported_while_current);
    array_free(&ids);
    return listed;
}

// A run is copied to its new place before it leaves the old, so looking twice cannot miss it.
bool unfinished_exists(uint64_t id) {
    return current_id() == id || file_is_there(id) || current_id() == id;
}

bool unfinished_load(uint64_t id, UnfinishedRun *unfinished, Replay *replay, Error *error) {
    if (current_id() == id) return read_run(CURRENT, unfinished, replay, error);
    if (file_is_there(id)) return read_run(id, unfinished, replay, error);
    return error_set(error, "that run has ended, or has been continued in another window");
}

// Locks unfinished/, not the data folder, so that saving a record never waits for a slow save here.
static bool lock(FolderLock *folder, Error *error) {
    Path path;
    return path_of(1, &path, error) && folder_lock(path.text, folder, error);
}

// Makes current.replay safe to overwrite with the run `id`.
static bool set_current_aside(uint64_t id, Error *error) {
    if (!file_is_there(CURRENT)) return true;
    uint64_t current = current_id();
    if (current != CURRENT) return current == id || copy_file(CURRENT, current, error);
    Path path, copy;
    return path_of(CURRENT, &path, error) && file_back_up(path.text, &copy, error);
}

// Replaces the run `id` with the text, which this frees and which is NULL if memory ran out.
static bool write_current(uint64_t id, char *text, Error *error) {
    Path path;
    if (path_of(CURRENT, &path, error) && set_current_aside(id, error))
        return saved_write(&path, text, error) && remove_file(id, error);
    free(text);
    return false;
}

bool unfinished_claim(uint64_t id, UnfinishedRun *unfinished, Replay *replay, Error *error) {
    FolderLock folder;
    Error reported_by_next_save;
    bool locked = lock(&folder, &reported_by_next_save);
    bool loaded = unfinished_load(id, unfinished, replay, error);
    uint64_t new_id = unfinished_new_id();
    if (locked && loaded &&
        write_current(id, unfinished_run_format(new_id, unfinished->forfeit, replay),
                      &reported_by_next_save))
        unfinished->id = new_id;
    if (locked) folder_unlock(folder);
    return loaded;
}

bool unfinished_save(uint64_t id, Forfeit forfeit, const Replay *replay, Error *error) {
    FolderLock folder;
    if (!lock(&folder, error)) return false;
    bool saved = write_current(id, unfinished_run_format(id, forfeit, replay), error);
    folder_unlock(folder);
    return saved;
}

// If this fails the run stays where it is, and is listed all the same.
static void make_latest_current(void) {
    Ids ids = ids_set_aside();
    UnfinishedList readable = {0};
    Error error;
    for (size_t i = 0; i < ids.count && readable.count == 0; i++)
        if (add_run(&readable, ids.items[i], &error) && copy_file(ids.items[i], CURRENT, &error))
            remove_file(ids.items[i], &error);
    array_free(&readable);
    array_free(&ids);
}

// This goes ahead without the lock if it must: a run that has ended is never to come back.
bool unfinished_remove(uint64_t id, Error *error) {
    FolderLock folder;
    bool locked = lock(&folder, error), was_current = current_id() == id;
    bool removed = remove_file(id, error) && (!was_current || remove_file(CURRENT, error));
    if (removed && was_current && locked) make_latest_current();
    if (locked) folder_unlock(folder);
    return removed;
}
