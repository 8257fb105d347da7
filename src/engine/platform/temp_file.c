#include "engine/platform/temp_file.h"

#include <errno.h>

bool temp_file_create(Path *temp, const char *path, Error *error) {
    bool is_stream = file_is_stream(path);
    Path target;
    if (is_stream) snprintf(target.text, PATH_SIZE, "%s/stream", os_temp_folder());
    FILE *file =
        is_stream || os_follow_links(path, &target) ? file_open_temp(target.text, temp) : NULL;
    if (file) return fclose(file), true;
    temp->text[0] = '\0';
    return file_cannot_write(is_stream ? os_temp_folder() : path, error);
}

static bool copy_to_stream(FILE *file, const char *path) {
    FILE *stream = file_is_standard(path) ? stdout : fopen(path, "ab");
    if (!stream) return false;
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file) && !ferror(stream))
        fwrite(chunk, 1, fread(chunk, 1, sizeof chunk, file), stream);
    bool copied = !ferror(file) && !ferror(stream);
    return (stream == stdout ? fflush(stream) : fclose(stream)) == 0 && copied;
}

bool temp_file_commit(const Path *temp, const char *path, Error *error) {
    bool is_stream = file_is_stream(path);
    FILE *file = fopen(temp->text, "r+b");
    bool done = file && (is_stream ? copy_to_stream(file, path) : os_sync(file));
    int cause = errno;
    if (file) fclose(file);
    errno = cause;
    Path target;
    if (done && !is_stream)
        done = os_follow_links(path, &target) && os_replace(temp->text, target.text);
    return done || file_cannot_write(path, error);
}

void temp_file_remove(Path *temp) {
    if (*temp->text) remove(temp->text);
    temp->text[0] = '\0';
}
