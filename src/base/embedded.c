#include "base/embedded.h"

#include <string.h>

const char *embedded_text(const char *folder, const char *name) {
    size_t length = strlen(folder);
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->name; file++)
        if (strncmp(file->name, folder, length) == 0 && file->name[length] == '/' &&
            strcmp(file->name + length + 1, name) == 0)
            return file->text;
    return NULL;
}
