// Where the player's files live, and how copies of the game take turns at them.
#pragma once

#include "engine/platform/files.h"

typedef enum { FOLDER_SETTINGS, FOLDER_DATA } Folder;

// The path of `name`, which may lie in a subfolder. Makes nothing.
bool folder_path(Folder folder, const char *name, Path *path, Error *error);

// Makes the folders that lead to the file at `path`.
bool folder_prepare(const char *path, Error *error);

typedef struct {
    int descriptor;
} FolderLock;

// Prepares and locks the folder that holds `path`, until folder_unlock or the process's end. It
// waits only briefly, since the holder may be stopped and play must go on.
bool folder_lock(const char *path, FolderLock *lock, Error *error);
void folder_unlock(FolderLock lock);
