#include "engine/platform/files.h"

#include "engine/platform/clock.h"
#include "engine/platform/os.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { FIRST_READ = 16384, MAX_COPY_BYTES = 64 << 20, MAX_TEMP_SECONDS = 600 };

bool file_is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

bool file_is_stream(const char *path) {
    return file_is_standard(path) || os_is_stream(path);
}

bool file_has_contents(const char *path) {
    struct stat status;
    return !file_is_stream(path) && stat(path, &status) == 0 && status.st_size > 0;
}

// Reads one byte more than `max_bytes` if there is one, so that the caller can tell.
static char *read_all(FILE *file, size_t max_bytes, size_t *size) {
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = FIRST_READ;; capacity *= 2) {
        if (capacity > max_bytes) capacity = max_bytes + 1;
        char *grown = realloc(bytes, capacity + 1);
        if (!grown) break;
        bytes = grown;
        *size += fread(bytes + *size, 1, capacity - *size, file);
        bytes[*size] = '\0';
        if (ferror(file)) break;
        if (feof(file) || *size > max_bytes) return bytes;
    }
    free(bytes);
    return NULL;
}

char *file_read_bytes(const char *path, size_t max_bytes, size_t *size, Error *error) {
    FILE *file = file_is_standard(path) ? stdin : fopen(path, "rb");
    char *bytes = file ? read_all(file, max_bytes, size) : NULL;
    if (!bytes) error_at(error, path, 0, "cannot read: %s", strerror(errno));
    if (file && file != stdin) fclose(file);
    if (!bytes || *size <= max_bytes) return bytes;
    error_at(error, path, 0, "larger than the limit of %zu bytes", max_bytes);
    free(bytes);
    return NULL;
}

char *file_bytes_as_text(char *text, size_t size, const char *path, Error *error) {
    if (strlen(text) == size)
        return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? memmove(text, text + 3, size - 2) : text;
    error_at(error, path, 0, "not UTF-8 text: it has zero bytes, as UTF-16 does");
    free(text);
    return NULL;
}

char *file_read_text(const char *path, size_t max_bytes, Error *error) {
    size_t size;
    char *bytes = file_read_bytes(path, max_bytes, &size, error);
    return bytes ? file_bytes_as_text(bytes, size, path, error) : NULL;
}

bool path_join(const char *folder, const char *name, Path *result) {
    return snprintf(result->text, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE;
}

bool path_beside(const char *path, const char *name, Path *result) {
    int folder = *name == '/' ? 0 : (int)strlen(path);
    while (folder > 0 && !strchr(OS_SEPARATORS, path[folder - 1]))
        folder--;
    errno = ENAMETOOLONG;
    return snprintf(result->text, PATH_SIZE, "%.*s%s", folder, path, name) < PATH_SIZE;
}

FILE *file_open_temp(const char *target, Path *temp) {
    if (file_exists(target) && access(target, W_OK) != 0) return NULL;
    char name[64];
    snprintf(name, sizeof name, ".saving-%016" PRIx64 ".tmp", clock_random_seed());
    return path_beside(target, name, temp) ? os_create(temp->text, target) : NULL;
}

void file_remove_stale_temps(const char *folder) {
    DIR *entries = opendir(folder);
    if (!entries) return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        int end = 0;
        sscanf(entry->d_name, ".%*[abcdefghijklmnopqrstuvwxyz]-%*16[0123456789abcdef].tmp%n", &end);
        Path temp;
        struct stat status;
        if (end && !entry->d_name[end] &&
            snprintf(temp.text, PATH_SIZE, "%s/%s", folder, entry->d_name) < PATH_SIZE &&
            stat(temp.text, &status) == 0 && time(NULL) - status.st_mtime > MAX_TEMP_SECONDS)
            remove(temp.text);
    }
    closedir(entries);
}

static bool write_and_close(FILE *file, const void *bytes, size_t size, bool durably) {
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (!durably || os_sync(file));
    int cause = errno;
    bool closed = fclose(file) == 0;
    if (!written) errno = cause;
    return written && closed;
}

static bool replace(const char *path, const void *bytes, size_t size) {
    Path target, temp;
    FILE *file = os_follow_links(path, &target) ? file_open_temp(target.text, &temp) : NULL;
    if (!file) return false;
    if (write_and_close(file, bytes, size, true) && os_replace(temp.text, target.text)) return true;
    int cause = errno;
    remove(temp.text);
    errno = cause;
    return false;
}

bool file_cannot_write(const char *path, Error *error) {
    return error_at(error, path, 0, "cannot write: %s", os_error_text());
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    if (file_is_standard(path))
        return (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
               file_cannot_write("standard output", error);
    if (!os_is_stream(path)) return replace(path, bytes, size) || file_cannot_write(path, error);
    FILE *file = fopen(path, "ab");
    return (file && write_and_close(file, bytes, size, false)) || file_cannot_write(path, error);
}

bool file_check_writable(const char *path, Error *error) {
    if (file_is_standard(path)) return true;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return file_cannot_write(path, error);
    }
    // Opening a pipe would wait for its reader, and closing it would end what they read.
    if (os_is_stream(path)) return access(path, W_OK) == 0 || file_cannot_write(path, error);
    Path target, temp;
    FILE *file = os_follow_links(path, &target) ? file_open_temp(target.text, &temp) : NULL;
    if (!file) return file_cannot_write(path, error);
    fclose(file);
    remove(temp.text);
    return true;
}

bool file_copy(const char *from, const char *to, Error *error) {
    size_t size;
    char *bytes = file_read_bytes(from, MAX_COPY_BYTES, &size, error);
    bool copied = bytes && file_write(to, bytes, size, error);
    free(bytes);
    return copied;
}

bool file_remove(const char *path, Error *error) {
    return !file_exists(path) || os_remove(path) ||
           error_at(error, path, 0, "cannot delete: %s", os_error_text());
}

int64_t file_modified_time(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

bool file_back_up(const char *path, Path *copy, Error *error) {
    snprintf(copy->text, PATH_SIZE, "%s.damaged", path);
    for (int number = 2; file_exists(copy->text); number++)
        if (snprintf(copy->text, PATH_SIZE, "%s.damaged-%d", path, number) >= PATH_SIZE)
            return error_at(error, path, 0, "the path is too long");
    return file_copy(path, copy->text, error);
}
