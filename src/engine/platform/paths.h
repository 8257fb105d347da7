// Questions about files' names, and about which file a name leads to.
#pragma once

#include <stdbool.h>

// From the last dot of the file's name, or else the empty end of `path`.
const char *path_extension(const char *path);

// Whether reading or writing `a` and writing `b` would meet in one file, by any spelling or link.
// The file need not exist yet. "-" as `a` is standard input.
bool path_same_file(const char *a, const char *b);

// Whether the file that `path` leads to is in `folder`, at any depth.
bool path_is_inside(const char *path, const char *folder);
