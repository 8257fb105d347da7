#include "engine/mesh/projection.h"

#include <cglm/struct.h>

Projection projection_make(const PlacedMesh *placed, const Axonometric *camera) {
    mat3s to_mesh = glms_mat3_inv(glms_mat4_pick3(placed->world));
    return (Projection){placed, glms_mat4_mul(camera->view, placed->world),
                        glms_mat3_transpose(to_mesh),
                        glms_mat3_mulv(to_mesh, glms_vec3(camera->inverse.col[2]))};
}

static vec3s vertex(const Projection *projection, const Triangle *triangle, int corner) {
    return projection->placed->mesh->vertices[triangle->corners[corner % 3]];
}

vec3s projection_corner(const Projection *projection, const Triangle *triangle, int corner) {
    return glms_mat4_mulv3(projection->to_screen, vertex(projection, triangle, corner), 1);
}

// By its own winding, as parts of a warped face can face different ways.
bool projection_faces_viewer(const Projection *projection, const Triangle *triangle) {
    vec3s first = vertex(projection, triangle, 0);
    vec3s normal = glms_vec3_cross(glms_vec3_sub(vertex(projection, triangle, 1), first),
                                   glms_vec3_sub(vertex(projection, triangle, 2), first));
    if (glms_vec3_norm2(normal) < 1e-16f)
        normal = projection->placed->mesh->normals[triangle->face];
    return glms_vec3_dot(normal, projection->to_viewer) > 0;
}

const Triangle *projection_neighbour(const Projection *projection, const Triangle *triangle,
                                     int side) {
    if (triangle->neighbours[side] == NO_NEIGHBOUR) return NULL;
    const Triangle *other = &projection->placed->mesh->triangles[triangle->neighbours[side]];
    return projection_faces_viewer(projection, other) ? other : NULL;
}

float projection_light(const Projection *projection, const Triangle *triangle) {
    vec3s normal = projection->placed->mesh->normals[triangle->face];
    normal = glms_vec3_normalize(glms_mat3_mulv(projection->normal_to_world, normal));
    return glms_vec3_dot(normal, SUNLIGHT) / 2 + 0.5f;
}
