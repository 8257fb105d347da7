// Notices when files change, however an editor saves them. It looks at paths, not at open files,
// so a file may be replaced, deleted or not yet there. A folder changes when its list of names
// does. A zeroed Watch is empty.
#pragma once

#include "engine/base/array.h"

#include <stdbool.h>
#include <stdint.h>

// A caller that sleeps should wake about this often.
static const double WATCH_SECONDS = 0.012;

typedef struct {
    char *path;
    uint64_t status, contents; // hashes
    double changed_at;
} WatchedFile;

typedef struct {
    ARRAY(WatchedFile); // its items, count and capacity
    double looked_at;
    int unreported; // looks since the first change that watch_changed has not yet told of
} Watch;

// Add a file before reading it, so that no change falls between the two. Repeats are ignored.
void watch_add(Watch *watch, const char *path);
void watch_free(Watch *watch);

// True once for each burst of changes, when it has settled.
bool watch_changed(Watch *watch);
