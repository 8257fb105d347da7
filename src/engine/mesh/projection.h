// A placed mesh as the camera sees it: where its corners land, and which triangles face the viewer.
#pragma once

#include "engine/mesh/axonometric.h"
#include "engine/mesh/model.h"

typedef struct {
    const Models *models;
    Pose pose;
    const Axonometric *camera;
    float outline; // half its width, in pixels
} PosedModel;

typedef struct {
    const PlacedMesh *placed;
    mat4s to_screen;
    mat3s normal_to_world;
    vec3s to_viewer; // in the mesh's own space
} Projection;

Projection projection_make(const PlacedMesh *placed, const Axonometric *camera);

// In pixels from the model's origin; z is towards the viewer. Corner 3 is corner 0.
vec3s projection_corner(const Projection *projection, const Triangle *triangle, int corner);

bool projection_faces_viewer(const Projection *projection, const Triangle *triangle);

// The triangle across a side, if there is one and it faces the viewer; or NULL.
const Triangle *projection_neighbour(const Projection *projection, const Triangle *triangle,
                                     int side);

// From 0, turned right away from the sun, to 1.
float projection_light(const Projection *projection, const Triangle *triangle);
