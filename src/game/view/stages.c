#include "game/view/stages.h"

#include "game/view/side/cutouts.h"

// A landmark crosses the frame once in its stage of a journey, and stays in view throughout.
#define LANDMARK_PARALLAX 0.03
#define LANDMARK(stage, cutout, ...)                                                               \
    {                                                                                              \
        &(cutout), LANDMARK_PARALLAX, 540,                                                         \
            350 + (stage)*JOURNEY_STAGE_BLOCKS *BLOCK_WIDTH *LANDMARK_PARALLAX, __VA_ARGS__        \
    }

// clang-format off
const StageScenery STAGE_SCENERY[STAGE_COUNT] = {
    { // Morning Meadow
        .side = {
            .sky = {.sun = {{0.13f, -42}}, .cloud_size = {{1, 1}}, .rainbow = 0.62f},
            .rows = {LANDMARK(0, CUTOUT_WINDMILL, 52, 0.95f, 0.2f),
                     {&CUTOUT_ORCHARD, 0.14, 190, 60, 124, 0.85f, 0.25f, .variety = 1}},
            .weather = {{0, 0, 2.4f, 1.3f, PAINT_LEAVES}, 14, {-16, 17}, .wander = 7, .spin = 2},
            .trees = {TREE_ROUND, TREE_ROUND}},
        .diorama = {
            .trees = {{PROP_OAK, MATERIAL_LEAF}, {PROP_OAK, MATERIAL_BLOSSOM}, {PROP_POPLAR, MATERIAL_NEEDLES}},
            .ornament = {PROP_HAYSTACK, MATERIAL_STRAW}, .landmark = PROP_WINDMILL, .woods = 0.5f,
            .site = {"   T.t.T   ",
                     " t.......t ",
                     " .T.###.T. ",
                     " .**#L#**. ",
                     "====#.#===="},
            .particle = {MESH_LEAF, MATERIAL_FLOWER, 12, 1, .falls = true}}},

    { // Sinking Marsh
        .side = {
            .sky = {.sun = {{0.3f, -30}}, .cloud_size = {{2, 0.55f}}},
            .rows = {LANDMARK(1, CUTOUT_STILT_HOUSE, 62, 0.9f, 0.3f),
                     {&CUTOUT_CYPRESS, 0.09, 250, 20, 84, 0.95f, 0.28f, .variety = 1},
                     {&CUTOUT_BULRUSHES, 0.22, 130, 0, 132, 1, 0.08f, .variety = 1}},
            .weather = {{0, 0, 0.45f, 6, PAINT_CREAM, .angle = 0.2f, .transparency = 0.45f}, 44, {-50, 250}},
            .trees = {TREE_BULRUSH, TREE_BULRUSH}},
        .diorama = {
            .trees = {{PROP_PALM, MATERIAL_LEAF}, {PROP_OAK, MATERIAL_BLOSSOM}, {PROP_PALM, MATERIAL_NEEDLES}},
            .ornament = {PROP_TOADSTOOLS, MATERIAL_WOOD}, .landmark = PROP_MUSHROOM_HOUSE, .woods = 0.42f,
            .site = {"wwT.T.T.Tww",
                     "wT.......Tw",
                     "w.o.###.o.w",
                     "wwo.#L#.www",
                     "wwww#l#owww"},
            .particle = {PROP_FIREFLY, MATERIAL_LAMP, 100, 2}}},

    { // Snapping Garden
        .side = {
            .sky = {.sun = {{0.3f, -84}}, .cloud_size = {{0.9f, 1}}},
            .rows = {LANDMARK(2, CUTOUT_GLASSHOUSE, 76, 1.05f, 0.25f),
                     {&CUTOUT_TOPIARY, 0.16, 190, 30, 106, 1, -0.05f, .variety = 0.3f}},
            .weather = {{0, 0, 2.8f, 1.9f, PAINT_CREAM}, 6, {14, -3}, .wander = 14, .flap = 16},
            .trees = {TREE_ROUND, TREE_PINE}},
        .diorama = {
            .trees = {{PROP_PINE, MATERIAL_NEEDLES}, {PROP_OAK, MATERIAL_LEAF}, {PROP_OAK, MATERIAL_BLOSSOM}},
            .ornament = {PROP_STONE_LAMP, MATERIAL_ROCK}, .landmark = PROP_PAGODA, .woods = 0.62f,
            .site = {"   T.t.T   ",
                     " t.......t ",
                     " .T.###.T. ",
                     " .**#L#**. ",
                     " b.l#.#l.b "},
            .particle = {PROP_BUTTERFLY, MATERIAL_FOAM, 100, 4}}},

    { // Cloud Road
        .side = {
            .sky = {.sun = {{0.86f, -76}}, .cloud_size = {{0.7f, 0.6f}}},
            .rows = {LANDMARK(3, CUTOUT_SKY_ISLAND, -16, 0.9f, 0.25f, .altitude = 4),
                     {&CUTOUT_BALLOON, 0.07, 230, 120, 40, 0.8f, 0.3f, .variety = 1, .altitude = 90}},
            .weather = {{0, 0, 20, 0.5f, PAINT_CREAM, .transparency = 0.45f}, 9, {-170, 0}, .wander = 4},
            .trees = {TREE_ROUND, TREE_ROUND}},
        .diorama = {
            .trees = {{PROP_OAK, MATERIAL_LEAF}, {PROP_POPLAR, MATERIAL_LEAF}, {PROP_OAK, MATERIAL_BLOSSOM}},
            .ornament = {PROP_PARASOL, MATERIAL_BLOSSOM}, .landmark = PROP_LIGHTHOUSE, .woods = 0.48f,
            .site = {"           ",
                     "  T.....T  ",
                     " ..o###o.. ",
                     " T.*#L#*.T ",
                     " .o=#.#=o. "},
            .particle = {PROP_BUTTERFLY, MATERIAL_FOAM, 100, 4}}},

    { // Rainbow's End
        .side = {
            .sky = {.sun = {{0.92f, -66}}, .cloud_size = {{0.75f, 0.6f}}, .rainbow = 1, .stars = 1},
            .rows = {LANDMARK(4, CUTOUT_CASTLE, 46, 0.95f, 0.02f),
                     {&CUTOUT_FIRS, 0.18, 150, 0, 124, 0.9f, -0.1f, .variety = 1}},
            .weather = {{0, 0, 1.2f, 0, PAINT_CREAM, .transparency = 0.2f}, 36, {-10, 26}, .wander = 5},
            .trees = {TREE_PINE, TREE_PINE}},
        .diorama = {
            .trees = {{PROP_PINE, MATERIAL_NEEDLES}, {PROP_OAK, MATERIAL_LEAF}, {PROP_POPLAR, MATERIAL_BLOSSOM}},
            .ornament = {PROP_CRYSTALS, MATERIAL_FLOWER}, .landmark = PROP_CASTLE, .woods = 0.55f,
            .site = {"  T.T.T.T  ",
                     " T.......T ",
                     " .o.###.o. ",
                     " T..#L#..T ",
                     " o.l#.#l.o "},
            .particle = {PROP_FIREFLY, MATERIAL_LAMP, 100, 1},
            .lanterns_lit = true}},
};
// clang-format on
