// Where the user's files live, and how copies of a program take turns at them.
#pragma once

#include "engine/platform/files.h"

// The path of `name` in the folder of the program called `program`. `name` may lie in a subfolder.
// Nothing is made.
bool folder_path(Folder folder, const char *program, const char *name, Path *path, Error *error);

bool folder_exists(const char *path);

// Calls `visit` with the name of each entry, in no order. A missing folder has none.
typedef void FolderVisit(void *context, const char *name);
void folder_list(const char *path, FolderVisit *visit, void *context);

// Makes the folders that lead to the file at `path`.
bool folder_prepare(const char *path, Error *error);

typedef struct {
    int descriptor;
} FolderLock;

// Prepares and locks the folder that holds `path`, until folder_unlock or the process's end. It
// waits only briefly, since the holder may be stopped and frames must go on.
bool folder_lock(const char *path, FolderLock *lock, Error *error);
void folder_unlock(FolderLock lock);
