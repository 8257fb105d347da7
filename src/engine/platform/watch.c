#include "engine/platform/watch.h"

#include "engine/base/hash.h"
#include "engine/platform/clock.h"
#include "engine/platform/folders.h"
#include "engine/platform/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Time stamps can be two seconds coarse, so for that long only its bytes tell if a file changed.
static const double COARSE_SECONDS = 2.5;

// A file that never stops changing is still reported, after this many looks.
enum { MAX_SETTLING_LOOKS = 8, MAX_HASHED_BYTES = 8 << 20 };

static uint64_t status_hash(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    int64_t fields[] = {(int64_t)status.st_ino, status.st_size, status.st_mtime, status.st_ctime};
    return hash_bytes(0, fields, sizeof fields);
}

static void add_name(void *hash, const char *name) {
    *(uint64_t *)hash += hash_bytes(0, name, strlen(name));
}

static uint64_t contents_hash(const char *path) {
    uint64_t hash = 0;
    folder_list(path, add_name, &hash);
    FILE *file = hash ? NULL : fopen(path, "rb");
    if (!file) return hash;
    char chunk[4096];
    for (size_t size;
         ftell(file) < MAX_HASHED_BYTES && (size = fread(chunk, 1, sizeof chunk, file));)
        hash = hash_bytes(hash, chunk, size);
    fclose(file);
    return hash;
}

static bool look_at(WatchedFile *file, double now) {
    uint64_t status = status_hash(file->path);
    if (status == file->status && now - file->changed_at > COARSE_SECONDS) return false;
    uint64_t contents = contents_hash(file->path);
    if (status == file->status && contents == file->contents) return false;
    *file = (WatchedFile){file->path, status, contents, now};
    return true;
}

void watch_add(Watch *watch, const char *path) {
    for (size_t i = 0; i < watch->count; i++)
        if (strcmp(watch->items[i].path, path) == 0) return;
    WatchedFile file = {strdup(path), status_hash(path), contents_hash(path), clock_seconds()};
    if (!file.path || !array_push(watch, file)) free(file.path);
}

void watch_free(Watch *watch) {
    for (size_t i = 0; i < watch->count; i++)
        free(watch->items[i].path);
    array_free(watch);
    *watch = (Watch){0};
}

bool watch_changed(Watch *watch) {
    double now = clock_seconds();
    if (watch->count == 0 || now - watch->looked_at < WATCH_SECONDS * 0.9) return false;
    watch->looked_at = now;
    bool changing = false;
    for (size_t i = 0; i < watch->count; i++)
        changing |= look_at(&watch->items[i], now);
    // A page writes its files between frames, so there they are never caught half written.
    if (changing && ++watch->unreported < MAX_SETTLING_LOOKS && !os_in_browser()) return false;
    bool changed = watch->unreported > 0;
    watch->unreported = 0;
    return changed;
}
