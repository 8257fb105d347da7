// A mesh is refused by name, or else has every index in range.
#include "fuzz.h"

#include "engine/mesh/mesh.h"

#include <math.h>

static void check_triangle(const Mesh *mesh, const Triangle *triangle) {
    REQUIRE(triangle->face >= 0 && triangle->face < mesh->face_count);
    for (int i = 0; i < 3; i++) {
        REQUIRE(triangle->corners[i] >= 0 && triangle->corners[i] < mesh->vertex_count);
        REQUIRE(triangle->neighbours[i] >= NO_NEIGHBOUR &&
                triangle->neighbours[i] < mesh->triangle_count);
        REQUIRE(isfinite(mesh->normals[triangle->face].raw[i]));
    }
}

void fuzz_text(char *text) {
    Mesh mesh = {0};
    Error error;
    bool good = mesh_parse(&mesh, text, "fuzz", &error);
    REQUIRE(good ? mesh.triangle_count > 0 : fuzz_says(&error, "fuzz:"));
    for (int i = 0; i < mesh.triangle_count; i++)
        check_triangle(&mesh, &mesh.triangles[i]);
    mesh_free(&mesh);
}
