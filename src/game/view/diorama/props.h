// Everything that can stand in the diorama: the meshes in assets/meshes, the groups that are built
// from them, and the materials that shaders/diorama/materials.glsl colours.
#pragma once

#include "engine/mesh/model.h"

// clang-format off
typedef enum {
    // Meshes, in the order of their files' names.
    MESH_ARCH, MESH_BAND, MESH_BRIDGE, MESH_BUSH, MESH_CHEVRON, MESH_COIN, MESH_CONE, MESH_CROWN,
    MESH_CRYSTAL, MESH_CUBE, MESH_DISC, MESH_DOME, MESH_FENCE, MESH_FIR, MESH_FLAG, MESH_GRASS, MESH_HOUSE,
    MESH_LEAF, MESH_LILY, MESH_PAGODA, MESH_PATCH, MESH_PETALS, MESH_POLE, MESH_ROCK, MESH_ROOF,
    MESH_SAILS, MESH_STAR, MESH_STONE, MESH_STRIP, MESH_TEETH, MESH_TOWER, MESH_TRUNK, MESH_TURF,
    MESH_COUNT,

    // The meadow.
    PROP_OAK = MESH_COUNT, PROP_POPLAR, PROP_PINE, PROP_PALM, PROP_SHRUB, PROP_BOULDERS,
    PROP_FLOWER, PROP_FLOWERS, PROP_TOADSTOOL, PROP_TOADSTOOLS, PROP_REEDS, PROP_LILIES, PROP_DUCK,
    PROP_CRYSTALS, PROP_HAYSTACK, PROP_PARASOL, PROP_STONE_LAMP, PROP_LANTERN, PROP_BUTTERFLY,
    PROP_FIREFLY,
    // Designed places.
    PROP_RIVER, PROP_STREAM, PROP_FORD, PROP_WINDOW, PROP_HOME, PROP_BRIDGE, PROP_PAGODA,
    PROP_WINDMILL, PROP_SAILS, PROP_MUSHROOM_HOUSE, PROP_LIGHTHOUSE, PROP_TURRET, PROP_CASTLE,
    // The lane.
    PROP_GRASS_CAP, PROP_PURPLE_CAP, PROP_RAFT, PROP_CLOUD, PROP_COIN, PROP_JAW, PROP_SHUT_HEAD,
    PROP_AJAR_HEAD, PROP_GAPING_HEAD, PROP_ROSETTE, PROP_ALARM, PROP_FLAGPOLE, PROP_SIGNPOST,
    PROP_RAINBOW, GEOMETRY_COUNT,
} Geometry;

typedef enum {
    // Each stage has its own colours for these: the ground, small plants, and the rest.
    MATERIAL_MEADOW = MATERIAL_FIRST_FREE, MATERIAL_HAZE, MATERIAL_PATCH, MATERIAL_WATER,
    MATERIAL_SHALLOWS, MATERIAL_SAND,
    MATERIAL_GRASS, MATERIAL_WHEAT, MATERIAL_STEM, MATERIAL_FLOWER, MATERIAL_PETAL, MATERIAL_LAWN,
    MATERIAL_TURF, MATERIAL_LEAF, MATERIAL_BLOSSOM, MATERIAL_NEEDLES, MATERIAL_ROOF,
    // These are only lit differently.
    MATERIAL_WOOD, MATERIAL_WALL, MATERIAL_STRAW, MATERIAL_WHITE, MATERIAL_ROCK,
    MATERIAL_SOIL, MATERIAL_STONE, MATERIAL_SLATE, MATERIAL_FLOAT, MATERIAL_PLANK,
    // These must read at a glance, so they are alike in every stage.
    MATERIAL_GOLD, MATERIAL_PURPLE, MATERIAL_PLANT, MATERIAL_DAZED, MATERIAL_MOUTH, MATERIAL_CLOUD,
    MATERIAL_RED, MATERIAL_YELLOW, MATERIAL_GREEN, MATERIAL_CYAN, MATERIAL_VIOLET,
    // These have neither shade nor outline.
    MATERIAL_LAMP, MATERIAL_SHINE, MATERIAL_FOAM, MATERIAL_GLOW, MATERIAL_DROP_SHADOW,
} Material;
// clang-format on

// Without ".json".
extern const char *const MESH_NAMES[MESH_COUNT];

// `meshes` holds MESH_COUNT. The first fills it with the embedded ones, for the caller to free.
bool props_load(Mesh *meshes, Error *error);
Models props_models(const Mesh *meshes);

// Evenly scaled to `size` per cent, and turned about the vertical.
Pose prop(Geometry geometry, int material, int palette, int size, int degrees);
