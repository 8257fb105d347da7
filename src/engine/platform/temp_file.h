// For an output that is too large for memory, or that another program writes: it is made in a
// temporary file, which takes the output's place only once it is complete.
#pragma once

#include "engine/platform/files.h"

// Makes an empty file beside `path`, or in the system's temporary folder if `path` is a stream.
// On failure `temp` is "".
bool temp_file_create(Path *temp, const char *path, Error *error);

// Replaces `path` in one step, or else copies the file to it, if it is a stream.
bool temp_file_commit(const Path *temp, const char *path, Error *error);

// Call whatever happened. It does nothing for "".
void temp_file_remove(Path *temp);
