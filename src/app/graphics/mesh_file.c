#include "app/graphics/mesh_file.h"

#include "engine/base/lines.h"
#include "engine/mesh/axonometric.h"
#include "engine/platform/files.h"
#include "engine/platform/paths.h"

#include <cglm/struct.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char MESH_EXPORT_ADVICE[] = "open the model in Blender, and save it with the exporter, "
                                  "tools/blender/beholder_export.py (see docs/meshes.md)";

static const char *format_by_name(const char *path) {
    static const char *const FORMATS[] = {"OBJ", "glTF", "GLB", "FBX",
                                          "STL", "PLY",  "DAE", "Blend"};
    const char *extension = path_extension(path);
    for (size_t i = 0; *extension && i < sizeof FORMATS / sizeof *FORMATS; i++)
        if (strcasecmp(extension + 1, FORMATS[i]) == 0) return FORMATS[i];
    return NULL;
}

// GLB starts with "glTF", a glTF file must have "asset", and OBJ has a "v" line for each vertex.
static const char *format_by_content(const char *bytes) {
    if (strncmp(bytes, "glTF", 4) == 0) return "GLB";
    if (strstr(bytes, "\"asset\"") && !strstr(bytes, "\"faces\"")) return "glTF";
    for (Line line = {.next = bytes}; line_next(&line);)
        if (*line.start == 'v' && strcmp(line_words(line).word[0], "v") == 0) return "OBJ";
    return NULL;
}

char *mesh_file_read(const char *path, Error *error) {
    size_t size;
    char *bytes = file_read_bytes(path, MAX_MESH_BYTES, &size, error);
    const char *format = bytes ? format_by_content(bytes) : NULL;
    bool is_ours = bytes && strstr(bytes, "\"faces\"");
    if (!format && !is_ours && file_has_contents(path)) format = format_by_name(path);
    if (!format) return bytes ? file_bytes_as_text(bytes, size, path, error) : NULL;
    free(bytes);
    error_at(error, path, 0, "the game cannot read %s files: %s", format, MESH_EXPORT_ADVICE);
    return NULL;
}

bool mesh_file_check_visible(const Mesh *mesh, const char *path, Error *error) {
    vec3s to_camera = glms_vec3(axonometric_make(1, (vec3s){0}, (vec2s){0}).inverse.col[2]);
    for (int i = 0; i < mesh->triangle_count; i++) {
        const int *corners = mesh->triangles[i].corners;
        vec3s first = mesh->vertices[corners[0]];
        vec3s normal = glms_vec3_cross(glms_vec3_sub(mesh->vertices[corners[1]], first),
                                       glms_vec3_sub(mesh->vertices[corners[2]], first));
        if (glms_vec3_dot(normal, to_camera) > 0) return true;
    }
    return error_at(error, path, 0,
                    "every face points away from the camera or has no area, so nothing shows "
                    "unless it is turned. List each face's corners counter-clockwise, as seen "
                    "from outside");
}
