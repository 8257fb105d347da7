#include "engine/mesh/mesh.h"

#include <cglm/struct.h>
#include <stdlib.h>

// The part of a face that is still to be cut into triangles.
typedef struct {
    const vec3s *vertices;
    vec3s normal;
    int corners[MAX_MESH_CORNERS];
    int count;
} Polygon;

// One side of a triangle. Its ends are places rather than indices, as files may repeat a vertex.
typedef struct {
    vec3s low, high;
    int triangle, corner;
} Edge;

static vec3s corner_at(const Polygon *polygon, int index) {
    return polygon->vertices[polygon->corners[index % polygon->count]];
}

// Perpendicular to the triangle, and twice as long as its area.
static vec3s area_vector(vec3s a, vec3s b, vec3s c) {
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

// Summing over the whole outline is right for concave faces, and averages a warped one.
static vec3s polygon_normal(const Polygon *polygon) {
    vec3s sum = {{0, 0, 0}};
    for (int i = 1; i + 1 < polygon->count; i++)
        sum = glms_vec3_add(sum, area_vector(corner_at(polygon, 0), corner_at(polygon, i),
                                             corner_at(polygon, i + 1)));
    return glms_vec3_normalize(sum);
}

// Positive for a left turn, seen from outside along the normal, which flattens any warp.
static float turn(const Polygon *polygon, vec3s a, vec3s b, vec3s c) {
    return glms_vec3_dot(area_vector(a, b, c), polygon->normal);
}

// Whether the three corners from `first` make a triangle that lies wholly inside the polygon.
static bool is_ear(const Polygon *polygon, int first) {
    vec3s a = corner_at(polygon, first), b = corner_at(polygon, first + 1),
          c = corner_at(polygon, first + 2);
    if (turn(polygon, a, b, c) <= 0) return false;
    for (int i = 3; i < polygon->count; i++) {
        vec3s p = corner_at(polygon, first + i);
        if (turn(polygon, c, a, p) < 0 || turn(polygon, a, b, p) < 0 || turn(polygon, b, c, p) < 0)
            continue;
        // An outline that runs out to a hole and back passes some points twice.
        if (!glms_vec3_eqv(p, a) && !glms_vec3_eqv(p, b) && !glms_vec3_eqv(p, c)) return false;
    }
    return true;
}

// A face that crosses itself or has no area may have no ear; then any corner will do.
static int next_ear(const Polygon *polygon, int from) {
    for (int i = 0; i < polygon->count; i++)
        if (is_ear(polygon, from + i)) return from + i;
    return from;
}

void mesh_add_face(Mesh *mesh, const int *corners, int count) {
    Polygon polygon = {.vertices = mesh->vertices, .count = count};
    for (int i = 0; i < count; i++)
        polygon.corners[i] = corners[i];
    polygon.normal = mesh->normals[mesh->face_count] = polygon_normal(&polygon);
    for (int ear = 0; polygon.count >= 3;) {
        ear = next_ear(&polygon, ear);
        Triangle *triangle = &mesh->triangles[mesh->triangle_count++];
        triangle->face = mesh->face_count;
        for (int i = 0; i < 3; i++) {
            triangle->corners[i] = polygon.corners[(ear + i) % polygon.count];
            triangle->neighbours[i] = NO_NEIGHBOUR;
        }
        ear = (ear + 1) % polygon.count--;
        for (int i = ear; i < polygon.count; i++)
            polygon.corners[i] = polygon.corners[i + 1];
    }
    mesh->face_count++;
}

static int compare_places(vec3s a, vec3s b) {
    for (int axis = 0; axis < 3; axis++)
        if (a.raw[axis] != b.raw[axis]) return a.raw[axis] < b.raw[axis] ? -1 : 1;
    return 0;
}

static int compare_ends(const Edge *a, const Edge *b) {
    int order = compare_places(a->low, b->low);
    return order ? order : compare_places(a->high, b->high);
}

static int compare_edges(const void *left, const void *right) {
    const Edge *a = left, *b = right;
    int order = compare_ends(a, b);
    return order ? order : a->triangle - b->triangle;
}

// Sorting brings the two sides of each edge together.
static void link_neighbours(Mesh *mesh, Edge *edges) {
    int count = 3 * mesh->triangle_count;
    for (int i = 0; i < count; i++) {
        const int *corners = mesh->triangles[i / 3].corners;
        vec3s from = mesh->vertices[corners[i % 3]], to = mesh->vertices[corners[(i + 1) % 3]];
        bool rising = compare_places(from, to) < 0;
        edges[i] = (Edge){rising ? from : to, rising ? to : from, i / 3, i % 3};
    }
    qsort(edges, (size_t)count, sizeof *edges, compare_edges);
    for (int i = 0; i + 1 < count; i++) {
        Edge a = edges[i], b = edges[i + 1];
        if (compare_ends(&a, &b) != 0) continue;
        mesh->triangles[a.triangle].neighbours[a.corner] = b.triangle;
        mesh->triangles[b.triangle].neighbours[b.corner] = a.triangle;
        i++;
    }
}

bool mesh_finish(Mesh *mesh) {
    Edge *edges = calloc((size_t)mesh->triangle_count, 3 * sizeof *edges);
    if (!edges) return false;
    link_neighbours(mesh, edges);
    free(edges);
    mesh->min = mesh->max = mesh->vertices[mesh->triangles[0].corners[0]];
    for (int i = 0; i < 3 * mesh->triangle_count; i++) {
        vec3s vertex = mesh->vertices[mesh->triangles[i / 3].corners[i % 3]];
        mesh->min = glms_vec3_minv(mesh->min, vertex);
        mesh->max = glms_vec3_maxv(mesh->max, vertex);
    }
    return true;
}

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->normals);
    free(mesh->triangles);
    *mesh = (Mesh){0};
}
