// A mesh ready to draw: its faces cut into triangles that know their neighbours.
// A mesh owns its arrays until mesh_free; one that is all zeros is empty and valid.
#pragma once

#include "engine/base/error.h"

#include <cglm/types-struct.h>

enum {
    MAX_MESH_BYTES = 2 << 20,
    MAX_MESH_NESTING = 32,
    MAX_MESH_VERTICES = 20000,
    MAX_MESH_TRIANGLES = 20000,
    MAX_MESH_CORNERS = 256, // of one face
    MAX_MESH_REACH = 10000, // of a coordinate, either way
    NO_NEIGHBOUR = -1,
};

typedef struct {
    int corners[3];    // counter-clockwise from outside
    int neighbours[3]; // the triangle across the edge that starts at each corner
    int face;
} Triangle;

typedef struct {
    vec3s *vertices;
    vec3s *normals; // one for each face
    Triangle *triangles;
    int vertex_count, face_count, triangle_count;
    vec3s min, max; // the bounding box of the faces
} Mesh;

// Replaces `mesh` with the one in the JSON `text`, or leaves it as it was. `name` is for messages.
bool mesh_parse(Mesh *mesh, const char *text, const char *name, Error *error);

// Adds a face, for which the arrays must have room, and works out its normal.
void mesh_add_face(Mesh *mesh, const int *corners, int count);

// Finds the neighbours and the bounding box after the last face. False if out of memory.
bool mesh_finish(Mesh *mesh);

void mesh_free(Mesh *mesh);
