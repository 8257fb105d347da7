// Reads {"vertices": [[x, y, z], ...], "faces": [[i, j, k, ...], ...], "normals": [[theta, phi]]}.
#include "engine/mesh/mesh.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    Error *error;
} Parser;

#define REFUSE(parser, ...) error_at((parser).error, (parser).name, 0, __VA_ARGS__)

static int line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place && *text; text++)
        line += *text == '\n';
    return line;
}

// cJSON gives a place but no reason, so the faults with a plainer name are looked for first.
static bool check_brackets(const char *text, Parser parser) {
    if (strlen(text) > MAX_MESH_BYTES)
        return REFUSE(parser, "too large: the limit is %d bytes", MAX_MESH_BYTES);
    if (!text[strspn(text, " \t\r\n")]) return REFUSE(parser, "the file is empty");
    int depth = 0;
    bool quoted = false;
    const char *c = text;
    for (; *c; c++) {
        if (quoted && *c == '\\' && c[1])
            c++;
        else if (*c == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
        if (depth > MAX_MESH_NESTING)
            return error_at(parser.error, parser.name, line_at(text, c),
                            "nested too deeply: the limit is %d levels", MAX_MESH_NESTING);
    }
    while (strchr(" \t\r\n", c[-1]))
        c--;
    if (depth <= 0 || (c[-1] == '}' && !quoted)) return true;
    return error_at(parser.error, parser.name, line_at(text, c),
                    "cut short: a bracket is still open at the end of the file");
}

static bool refuse_syntax(const char *text, const char *place, Parser parser) {
    const char *word = place + (*place == '-');
    bool infinite = !strncmp(word, "NaN", 3) || !strncmp(word, "Infinity", 8); // as Python writes
    const char *from = place;
    while (from > text && place - from < 8 && from[-1] != '\n')
        from--;
    int shown = (int)strcspn(from, "\r\n");
    return error_at(parser.error, parser.name, line_at(text, place), "%s near '%.*s'",
                    infinite ? "a number that is not finite" : "not valid JSON",
                    shown < 24 ? shown : 24, from);
}

// An absent or null key leaves `*list` NULL.
static bool find_list(const cJSON *root, const char *key, const cJSON **list, Parser parser) {
    *list = cJSON_GetObjectItem(root, key);
    if (!*list) return true;
    if (cJSON_GetObjectItem(&(cJSON){.child = (*list)->next}, key))
        return REFUSE(parser, "\"%s\" is given twice", key);
    if (cJSON_IsNull(*list)) *list = NULL;
    return !*list || cJSON_IsArray(*list) || REFUSE(parser, "\"%s\" must be a list", key);
}

static bool need_list(const cJSON *root, const char *key, const cJSON **list, Parser parser) {
    if (!find_list(root, key, list, parser)) return false;
    if (!*list) return REFUSE(parser, "the key \"%s\" is missing", key);
    return (*list)->child || REFUSE(parser, "\"%s\" is empty", key);
}

// Reads `item`, which is entry number `index` of its `kind`, as exactly `count` numbers.
static bool read_numbers(const cJSON *item, float *numbers, int count, const char *kind, int index,
                         Parser parser) {
    if (!cJSON_IsArray(item) || cJSON_GetArraySize(item) != count)
        return REFUSE(parser, "%s %d must be a list of %d numbers", kind, index, count);
    for (const cJSON *number = item->child; number; number = number->next) {
        double value = cJSON_GetNumberValue(number); // NaN if it is anything else
        if (!isfinite(value))
            return REFUSE(parser, "%s %d has a value that is not a finite number", kind, index);
        if (fabs(value) > MAX_MESH_REACH)
            return REFUSE(parser, "%s %d has the value %g: the limit is %d either way", kind, index,
                          value, MAX_MESH_REACH);
        *numbers++ = (float)value;
    }
    return true;
}

static bool read_vertices(Mesh *mesh, const cJSON *list, Parser parser) {
    int count = cJSON_GetArraySize(list);
    if (count > MAX_MESH_VERTICES)
        return REFUSE(parser, "too large: %d vertices, and the limit is %d", count,
                      MAX_MESH_VERTICES);
    mesh->vertices = calloc((size_t)count, sizeof *mesh->vertices);
    if (!mesh->vertices) return REFUSE(parser, "out of memory");
    for (const cJSON *item = list->child; item; item = item->next, mesh->vertex_count++)
        if (!read_numbers(item, mesh->vertices[mesh->vertex_count].raw, 3, "vertex",
                          mesh->vertex_count, parser))
            return false;
    return true;
}

static bool reserve_faces(Mesh *mesh, const cJSON *list, Parser parser) {
    int faces = 0, triangles = 0;
    const cJSON *face = list->child;
    do {
        int corners = cJSON_IsArray(face) ? cJSON_GetArraySize(face) : 0;
        if (corners < 3 || corners > MAX_MESH_CORNERS)
            return REFUSE(parser, "face %d must be a list of 3 to %d vertex indices", faces,
                          MAX_MESH_CORNERS);
        triangles += corners - 2;
        faces++;
    } while ((face = face->next));
    if (triangles > MAX_MESH_TRIANGLES)
        return REFUSE(parser, "too large: the faces make %d triangles, and the limit is %d",
                      triangles, MAX_MESH_TRIANGLES);
    mesh->normals = calloc((size_t)faces, sizeof *mesh->normals);
    mesh->triangles = calloc((size_t)triangles, sizeof *mesh->triangles);
    return (mesh->normals && mesh->triangles) || REFUSE(parser, "out of memory");
}

static bool read_faces(Mesh *mesh, const cJSON *list, Parser parser) {
    for (const cJSON *face = list->child; face; face = face->next) {
        int corners[MAX_MESH_CORNERS], count = 0;
        for (const cJSON *corner = face->child; corner; corner = corner->next) {
            double index = cJSON_GetNumberValue(corner);
            if (index != floor(index))
                return REFUSE(parser, "face %d has an index that is not a whole number",
                              mesh->face_count);
            if (index < 0 || index >= mesh->vertex_count)
                return REFUSE(parser, "face %d has the index %.9g, but the vertices are 0 to %d",
                              mesh->face_count, index, mesh->vertex_count - 1);
            corners[count++] = (int)index;
        }
        mesh_add_face(mesh, corners, count);
    }
    return mesh_finish(mesh) || REFUSE(parser, "out of memory");
}

// The file's normals were taken before its vertices were rounded, so they are the better ones.
static bool read_normals(Mesh *mesh, const cJSON *list, Parser parser) {
    if (!list || !list->child) return true;
    if (cJSON_GetArraySize(list) != mesh->face_count)
        return REFUSE(parser, "there are %d normals for %d faces", cJSON_GetArraySize(list),
                      mesh->face_count);
    int face = 0;
    for (const cJSON *item = list->child; item; item = item->next, face++) {
        float angles[2] = {0};
        if (!read_numbers(item, angles, 2, "normal", face, parser)) return false;
        float theta = angles[0], phi = angles[1];
        mesh->normals[face] =
            (vec3s){{sinf(phi) * cosf(theta), sinf(phi) * sinf(theta), cosf(phi)}};
    }
    return true;
}

static bool read_mesh(Mesh *mesh, const cJSON *root, Parser parser) {
    if (!cJSON_IsObject(root))
        return REFUSE(parser, "a mesh is a JSON object with \"vertices\" and \"faces\"");
    const cJSON *vertices, *faces, *normals;
    return need_list(root, "vertices", &vertices, parser) &&
           need_list(root, "faces", &faces, parser) &&
           find_list(root, "normals", &normals, parser) && read_vertices(mesh, vertices, parser) &&
           reserve_faces(mesh, faces, parser) && read_faces(mesh, faces, parser) &&
           read_normals(mesh, normals, parser);
}

bool mesh_parse(Mesh *mesh, const char *text, const char *name, Error *error) {
    Parser parser = {name, error};
    if (!check_brackets(text, parser)) return false;
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) return refuse_syntax(text, end, parser);
    Mesh fresh = {0};
    bool good = read_mesh(&fresh, root, parser);
    cJSON_Delete(root);
    mesh_free(good ? mesh : &fresh);
    if (good) *mesh = fresh;
    return good;
}
