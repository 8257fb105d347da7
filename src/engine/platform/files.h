// Whole files in and out. The path "-" is standard input or output.
#pragma once

#include "engine/base/error.h"
#include "engine/platform/os.h"

#include <stddef.h>
#include <stdint.h>

// `name` in the folder that holds `path`. False, with errno set, if that is too long.
bool path_beside(const char *path, const char *name, Path *result);

// `name` in the folder `folder`. False if that is too long.
bool path_join(const char *folder, const char *name, Path *result);

bool file_exists(const char *path);

// Whether `path` is "-".
bool file_is_standard(const char *path);

// Whether writing adds to `path` and cannot replace it, as with "-", a pipe or a device.
bool file_is_stream(const char *path);

// Whether file_write would replace any bytes.
bool file_has_contents(const char *path);

// A text file without its byte order mark; the caller frees it. NULL if it cannot be read, is
// longer than `max_bytes` or is not text.
char *file_read_text(const char *path, size_t max_bytes, Error *error);

// The two halves of file_read_text. The bytes get a terminator that `size` leaves out, and are
// freed if they are not text.
char *file_read_bytes(const char *path, size_t max_bytes, size_t *size, Error *error);
char *file_bytes_as_text(char *text, size_t size, const char *path, Error *error);

// Writes `path` completely or leaves it as it was. Streams are written in place.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// A new file beside `target` and with its permissions, to take its place once complete.
FILE *file_open_temp(const char *target, Path *temp);

// Says why, from errno, and returns false.
bool file_cannot_write(const char *path, Error *error);

// True if the file has gone, or was never there.
bool file_remove(const char *path, Error *error);

// In seconds since 1970, or 0 if there is no such file.
int64_t file_modified_time(const char *path);

// Removes the unfinished files that file_write left in `folder` when its process was killed. Recent
// ones stay, as another process may be writing them.
void file_remove_stale_temps(const char *folder);

// Whether file_write is likely to work, so that a long run can fail before it starts.
bool file_check_writable(const char *path, Error *error);

bool file_copy(const char *from, const char *to, Error *error);

// Copies a file, whatever it holds, to the first free name of PATH.damaged, PATH.damaged-2 and so
// on.
bool file_back_up(const char *path, Path *copy, Error *error);
