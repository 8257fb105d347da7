#include "engine/base/embedded.h"

#include "engine/base/packed.h"

#include <string.h>

extern const Packed EMBEDDED_FILES; // from cmake/embed.cmake

// Each file's path and then its text, all as strings, up to an empty path. The files compress far
// better together than apart, so they are all unpacked on the first call.
static const char *all_files(void) {
    enum { RECORD_SEPARATOR = 30 };
    static char *files;
    if (files) return files;
    files = packed_open(&EMBEDDED_FILES);
    for (char *end = files; end && (end = strchr(end, RECORD_SEPARATOR));)
        *end++ = '\0';
    return files;
}

const char *embedded_text(const char *folder, const char *name) {
    size_t length = strlen(folder);
    for (const char *path = all_files(); path && *path;) {
        const char *text = path + strlen(path) + 1;
        if (strncmp(path, folder, length) == 0 && path[length] == '/' &&
            strcmp(path + length + 1, name) == 0)
            return text;
        path = text + strlen(text) + 1;
    }
    return NULL;
}
