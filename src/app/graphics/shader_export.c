#include "app/graphics/shader_export.h"

#include "engine/platform/folders.h"
#include "game/view/shaders.h"

#include <errno.h>

typedef struct {
    int written, kept;
} Tally;

// Creating the file fails if it exists, so nothing is overwritten even by a race or through a link.
static bool export_file(const char *folder, EmbeddedFile shader, Tally *tally, Error *error) {
    Path path;
    if (!path_join(folder, shader.name, &path))
        return error_at(error, folder, 0, "too long a name");
    if (!folder_prepare(path.text, error)) return false;
    FILE *file = os_create(path.text, path.text);
    if (!file && errno == EEXIST) {
        tally->kept++;
        return true;
    }
    bool written = file && fputs(shader.text, file) != EOF;
    written = file && fclose(file) == 0 && written;
    if (!written) error_at(error, path.text, 0, "cannot write: %s", os_error_text());
    if (!written && file) os_remove(path.text);
    tally->written += written;
    return written;
}

bool shader_export_run(const char *folder, Error *error) {
    Tally tally = {0};
    for (EmbeddedShader each = {0}; embedded_shader_next(game_shaders(NULL).embedded, &each);)
        if (!export_file(folder, each.file, &tally, error)) return false;
    fprintf(stderr, "%s: wrote %d file%s", folder, tally.written, tally.written == 1 ? "" : "s");
    if (tally.kept) fprintf(stderr, ", and left alone the %d already there", tally.kept);
    fprintf(stderr, "\n");
    return true;
}
