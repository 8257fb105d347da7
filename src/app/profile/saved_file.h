// What all of the game's saved files have in common. docs/saved-data.md lists them.
#pragma once

#include "engine/platform/folders.h"

// The path of `name` in the game's own folder. Makes nothing.
bool saved_path(Folder folder, const char *name, Path *path, Error *error);

// A missing file reads as an empty one. The caller frees the text, which is NULL on failure.
char *saved_read(const Path *path, size_t max_bytes, Error *error);

// Frees `text`, which is NULL if memory ran out.
bool saved_write(const Path *path, char *text, Error *error);

// For a file that cannot be used: adds to the error that it is left alone, and returns false.
bool saved_leave_alone(Error *error);

// Copies a damaged file aside. The error comes in saying what the damage is, and gains where the
// copy is. False if there is no copy, so that the file must not be replaced.
bool saved_back_up(const Path *path, Error *error);
