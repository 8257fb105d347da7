#include "engine/gl/shader_folder.h"

#include "engine/platform/folders.h"

#include <stdio.h>

static const char CONSTANTS_FILE[] = "constants.glsl", EMBEDDED_FOLDER[] = "shaders";

bool embedded_shader_next(EmbeddedFiles *client, EmbeddedShader *shader) {
    if (!shader->is_engines && embedded_next(client, &shader->file)) return true;
    if (!shader->is_engines) *shader = (EmbeddedShader){.is_engines = true};
    return embedded_next(&ENGINE_SHADERS, &shader->file);
}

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
    if (!text) error_set(error, "there is no file '%s'", name);
    return text ? strdup(text) : NULL;
}

const char *shader_folder_on_disk(const ShaderFolder *folder, int index) {
    if (folder->options.path && index-- == 0) return folder->path.text;
    bool has_theme = *folder->theme.path.text && !folder->theme.embedded;
    return has_theme && index == 0 ? folder->theme.path.text : NULL;
}

// The folder on disk that has the file, or NULL.
static const char *find_on_disk(ShaderFolder *folder, const char *name, Path *path) {
    const char *root;
    for (int i = 0; (root = shader_folder_on_disk(folder, i)); i++) {
        if (!path_join(root, name, path)) continue;
        watch_add(&folder->watch, path->text);
        if (file_exists(path->text)) break;
    }
    return root;
}

static const char *in_embedded_theme(const ShaderFolder *folder, const char *name) {
    Path path;
    return folder->theme.embedded && path_join(folder->theme.path.text, name, &path)
               ? embedded(folder, path.text)
               : NULL;
}

bool shader_folder_has(ShaderFolder *folder, const char *name) {
    Path path;
    return find_on_disk(folder, name, &path) || in_embedded_theme(folder, name) ||
           is_embedded(folder, name);
}

const char *shader_folder_locate(ShaderFolder *folder, const char *name) {
    Path path;
    const char *root = find_on_disk(folder, name, &path);
    return root                              ? root
           : in_embedded_theme(folder, name) ? folder->theme_label.text
                                             : EMBEDDED_FOLDER;
}

static bool exists(void *context, const char *name) {
    return shader_folder_has(context, name);
}

static const char *locate(void *context, const char *name) {
    return shader_folder_locate(context, name);
}

static char *read_from_disk(ShaderFolder *folder, const char *name, const char *path,
                            Error *error) {
    char *text = file_read_text(path, MAX_SOURCE_BYTES, error);
    const char *original = embedded(folder, name);
    folder->read_an_edit |= !text || !original || strcmp(text, original) != 0;
    for (const OutdatedShader *old = folder->options.outdated; text && old && old->name; old++) {
        if (strcmp(name, old->name) != 0 || !strstr(text, old->sign)) continue;
        error_at(error, path, 0, "%s", old->advice);
        free(text);
        text = NULL;
    }
    return text;
}

static char *read_overlaid(void *context, const char *name, Error *error) {
    Path path;
    if (find_on_disk(context, name, &path)) return read_from_disk(context, name, path.text, error);
    const char *themed = in_embedded_theme(context, name);
    return themed ? strdup(themed) : read_embedded(context, name, error);
}

bool shader_folder_open(ShaderFolder *folder, ShaderFolderOptions options, Error *error) {
    *folder =
        (ShaderFolder){options, .files = {exists, read_overlaid, folder, EMBEDDED_FOLDER, locate},
                       .embedded_files = {is_embedded, read_embedded, folder, EMBEDDED_FOLDER}};
    const char *path = options.path;
    if (!path) return true;
    size_t length = strlen(path);
    while (length > 1 && strchr(OS_SEPARATORS, path[length - 1]))
        length--;
    if (length >= PATH_SIZE / 2) return error_at(error, path, 0, "too long a name");
    memcpy(folder->path.text, path, length);
    return folder_exists(folder->path.text) ||
           error_at(error, path, 0, "no such folder of shaders");
}

void shader_folder_set_theme(ShaderFolder *folder, const ShaderTheme *theme) {
    shader_folder_close(folder);
    folder->theme = *theme;
    path_join(EMBEDDED_FOLDER, theme->path.text, &folder->theme_label);
}

void shader_folder_close(ShaderFolder *folder) {
    watch_free(&folder->watch);
    watch_free(&folder->listings);
}
