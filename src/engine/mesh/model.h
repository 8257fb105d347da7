// Meshes, groups of them, and poses of either. Models do not change while a frame is built.
#pragma once

#include "engine/draw/shape.h"
#include "engine/mesh/mesh.h"

#include <stdint.h>

// The two materials that this layer knows. The others mean something only to the shaders.
enum {
    MATERIAL_INHERITED, // a part takes its group's
    MATERIAL_SHADOW,    // the whole model is laid flat, as the sun would cast it
    MATERIAL_FIRST_FREE,
};

// Everything that decides how a model looks, besides its place and the resolution. It is the
// bitmap cache's key, and has no padding.
typedef struct {
    uint16_t geometry;   // a mesh, or after the last of those a group
    uint8_t material;    // the shaders make a colour of this and the palette
    uint8_t palette;     // a part takes its group's
    int16_t scale[3];    // per cent, about the middle of the tile
    int16_t rotation[3]; // degrees about x, then y, then z
} Pose;

typedef struct {
    Pose pose;
    int16_t at[3]; // hundredths of a tile
} Member;

// Its parts may be groups.
typedef struct {
    const Member *parts;
    int count;
} Group;

typedef struct {
    const Mesh *meshes;
    int mesh_count;
    const Group *groups;
    const Shape *facets;  // a FACET_SHAPE, which gives the materials their colours
    uint64_t translucent; // a bit for each material that is; the others are always drawn opaque
} Models;

// One mesh of a model, where its groups have put it.
typedef struct {
    const Mesh *mesh;
    mat4s world;
    uint8_t material, palette;
} PlacedMesh;

// Towards the sun.
extern const vec3s SUNLIGHT;

static inline bool material_is_opaque(const Models *models, int material) {
    return material != MATERIAL_SHADOW &&
           (material >= 64 || !(models->translucent >> material & 1));
}

// Calls `visit` for each mesh of a model that stands at the origin.
void model_walk(const Models *models, Pose pose, void (*visit)(const PlacedMesh *, void *),
                void *context);
