#include "app/profile/saved_file.h"

#include <stdlib.h>
#include <string.h>

bool saved_path(Folder folder, const char *name, Path *path, Error *error) {
    return folder_path(folder, "beholder", name, path, error);
}

char *saved_read(const Path *path, size_t max_bytes, Error *error) {
    if (file_exists(path->text)) return file_read_text(path->text, max_bytes, error);
    char *empty = calloc(1, 1);
    if (!empty) error_set(error, "out of memory");
    return empty;
}

bool saved_write(const Path *path, char *text, Error *error) {
    bool written = text ? file_write(path->text, text, strlen(text), error)
                        : error_set(error, "out of memory");
    free(text);
    return written;
}

bool saved_leave_alone(Error *error) {
    Error cause = *error;
    return error_set(error, "%s; it is left as it is", cause.text);
}

bool saved_back_up(const Path *path, Error *error) {
    Error damage = *error, failure;
    Path copy;
    if (!file_back_up(path->text, &copy, &failure)) return saved_leave_alone(error);
    error_set(error, "%s; the damaged file is kept as %s", damage.text, copy.text);
    return true;
}
