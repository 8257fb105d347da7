// Whole files in and out.
#pragma once

#include "base/problem.h"

#include <stddef.h>

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

// `name` in the folder that holds `path`. False, with errno set, if that is too long.
bool path_beside(const char *path, const char *name, Path *result);

bool file_exists(const char *path);

// A text file without its byte order mark; the caller frees it. NULL if it cannot be read, is
// longer than `bytes_most` or is not text.
char *file_read_text(const char *path, size_t bytes_most, Problem *problem);

// Writes `path` completely or leaves it as it was. Devices and pipes are written in place.
bool file_write(const char *path, const void *bytes, size_t size, Problem *problem);

// Removes the unfinished files that file_write left in `folder` when its process was killed. Recent
// ones stay, as another process may be writing them.
void file_sweep_drafts(const char *folder);

// Whether file_write is likely to work, so that a long run can fail before it starts.
bool file_check_writable(const char *path, Problem *problem);

// Copies a file, whatever it holds, to the first free name of PATH.damaged, PATH.damaged-2 and so
// on.
bool file_keep_aside(const char *path, Path *copy, Problem *problem);
