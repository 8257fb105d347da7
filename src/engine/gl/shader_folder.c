#include "engine/gl/shader_folder.h"

#include <stdio.h>

static const char CONSTANTS_FILE[] = "constants.glsl";

static const char *embedded(const ShaderFolder *folder, const char *name) {
    const char *text = embedded_text(folder->options.embedded, name);
    return text ? text : embedded_text(&ENGINE_SHADERS, name);
}

static char *write_constants(const ShaderConstant *constants) {
    StringBuilder text = {0};

    for (; constants && constants->name; constants++)
        string_append(&text, "const int %s = %d;\n", constants->name, constants->value);
    return string_finish(&text);
}

static bool is_embedded(void *context, const char *name) {
    return embedded(context, name) || strcmp(name, CONSTANTS_FILE) == 0;
}

static char *read_embedded(void *context, const char *name, Error *error) {
    const ShaderFolder *folder = context;
    if (strcmp(name, CONSTANTS_FILE) == 0) return write_constants(folder->options.constants);
    const char *text = embedded(folder, name);
    if (!text) error_set(error, "%s/%s: no such file", folder->files.folder, name);
    return text ? strdup(text) : NULL;
}

static bool is_on_disk(ShaderFolder *folder, const char *name, Path *path) {
    if (!folder->options.path ||
        snprintf(path->text, PATH_SIZE, "%s/%s", folder->path.text, name) >= PATH_SIZE)
        return false;
    watch_add(&folder->watch, path->text);
    return file_exists(path->text);
}

static bool exists(void *context, const char *name) {
    Path path;
    return is_on_disk(context, name, &path) || is_embedded(context, name);
}

static char *read_overlaid(void *context, const char *name, Error *error) {
    ShaderFolder *folder = context;
    Path path;
    if (!is_on_disk(folder, name, &path)) return read_embedded(context, name, error);
    char *text = file_read_text(path.text, MAX_SOURCE_BYTES, error);
    const char *original = embedded(folder, name);
    folder->read_an_edit |= !text || !original || strcmp(text, original) != 0;
    return text;
}

bool shader_folder_open(ShaderFolder *folder, ShaderFolderOptions options, Error *error) {
    *folder = (ShaderFolder){options, .files = {exists, read_overlaid, folder, folder->path.text},
                             .embedded_files = {is_embedded, read_embedded, folder, "shaders"}};
    const char *path = options.path ? options.path : "shaders";
    size_t length = strlen(path);
    while (length > 1 && strchr(OS_SEPARATORS, path[length - 1]))
        length--;
    if (length >= PATH_SIZE / 2) return error_at(error, path, 0, "too long a name");
    memcpy(folder->path.text, path, length);
    Path itself; // exists only for a folder
    snprintf(itself.text, sizeof itself.text, "%.*s/.", (int)length, path);
    return !options.path || file_exists(itself.text) ||
           error_at(error, path, 0, "no such folder of shaders");
}

void shader_folder_close(ShaderFolder *folder) {
    watch_free(&folder->watch);
}
