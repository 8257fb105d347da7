// Everything that can stand in the diorama: the meshes in assets/meshes, the groups that are built
// from them, and the materials that shaders/diorama/materials.glsl colours.
#pragma once

#include "engine/base/embedded.h"
#include "engine/mesh/facets.h"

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

#define EACH_MATERIAL(X) \
    /* Each stage has its own colours for these: the ground, small plants, and the rest. */ \
    X(MATERIAL_MEADOW) X(MATERIAL_HAZE) X(MATERIAL_PATCH) X(MATERIAL_WATER) \
    X(MATERIAL_SHALLOWS) X(MATERIAL_SAND) \
    X(MATERIAL_GRASS) X(MATERIAL_WHEAT) X(MATERIAL_STEM) X(MATERIAL_FLOWER) X(MATERIAL_PETAL) X(MATERIAL_LAWN) \
    X(MATERIAL_TURF) X(MATERIAL_LEAF) X(MATERIAL_BLOSSOM) X(MATERIAL_NEEDLES) X(MATERIAL_ROOF) \
    /* These are only lit differently. */ \
    X(MATERIAL_WOOD) X(MATERIAL_WALL) X(MATERIAL_STRAW) X(MATERIAL_WHITE) X(MATERIAL_ROCK) \
    X(MATERIAL_SOIL) X(MATERIAL_STONE) X(MATERIAL_SLATE) X(MATERIAL_FLOAT) X(MATERIAL_PLANK) \
    /* These must read at a glance, so they are alike in every stage. */ \
    X(MATERIAL_GOLD) X(MATERIAL_PURPLE) X(MATERIAL_PLANT) X(MATERIAL_DAZED) X(MATERIAL_MOUTH) X(MATERIAL_CLOUD) \
    X(MATERIAL_RED) X(MATERIAL_YELLOW) X(MATERIAL_GREEN) X(MATERIAL_CYAN) X(MATERIAL_VIOLET) \
    /* These have neither shade nor outline. */ \
    X(MATERIAL_LAMP) X(MATERIAL_SHINE) X(MATERIAL_FOAM) X(MATERIAL_INK) X(MATERIAL_GLOW) X(MATERIAL_DROP_SHADOW)

#define MATERIAL_ENUMERATOR(name) name,
typedef enum { LAST_ENGINE_MATERIAL = MATERIAL_FIRST_FREE - 1, EACH_MATERIAL(MATERIAL_ENUMERATOR) } Material;
// clang-format on

extern const Shape PROP_FACETS;
extern EmbeddedFiles GAME_MESHES;

// Without ".json".
extern const char *const MESH_NAMES[MESH_COUNT];

// `meshes` holds MESH_COUNT. The first fills it with the embedded ones, for the caller to free.
bool props_load(Mesh *meshes, Error *error);
Models props_models(const Mesh *meshes);

// Evenly scaled to `size` per cent, and turned about the vertical.
Pose prop(Geometry geometry, int material, int palette, int size, int degrees);
