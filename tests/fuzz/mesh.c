// A libFuzzer target for the mesh loader; docs/meshes.md gives the command.
#include "draw/mesh.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds) {
    if (!holds) abort();
}

static void check_triangle(const Mesh *mesh, const Triangle *triangle) {
    require(triangle->face >= 0 && triangle->face < mesh->face_count);
    for (int i = 0; i < 3; i++) {
        require(triangle->corners[i] >= 0 && triangle->corners[i] < mesh->vertex_count);
        require(triangle->neighbours[i] >= NO_NEIGHBOUR &&
                triangle->neighbours[i] < mesh->triangle_count);
        require(isfinite(mesh->normals[triangle->face].raw[i]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, bytes, size);
    Mesh mesh = {0};
    Problem problem = {0};
    bool good = mesh_parse(&mesh, text, "fuzz", &problem);
    require(good ? mesh.triangle_count > 0 : !strncmp(problem.text, "fuzz:", 5));
    for (int i = 0; i < mesh.triangle_count; i++)
        check_triangle(&mesh, &mesh.triangles[i]);
    mesh_free(&mesh);
    free(text);
    return 0;
}
