#include "engine/base/embedded.h"

#include <string.h>

// Each file's name and then its text, all as strings, up to an empty name.
static const char *unpack(EmbeddedFiles *files) {
    enum { RECORD_SEPARATOR = 30 };
    if (files->unpacked) return files->unpacked;
    files->unpacked = packed_open(files->packed);
    for (char *end = files->unpacked; end && (end = strchr(end, RECORD_SEPARATOR));)
        *end++ = '\0';
    return files->unpacked;
}

bool embedded_next(EmbeddedFiles *files, EmbeddedFile *file) {
    if (!files) return false;
    file->name = file->text ? file->text + strlen(file->text) + 1 : unpack(files);
    if (!file->name || !*file->name) return false;
    file->text = file->name + strlen(file->name) + 1;
    return true;
}

const char *embedded_text(EmbeddedFiles *files, const char *name) {
    for (EmbeddedFile file = {0}; embedded_next(files, &file);)
        if (strcmp(file.name, name) == 0) return file.text;
    return NULL;
}
