#include "game/view/diorama/map.h"

#include "engine/base/random.h"
#include "game/view/stages.h"

#include <math.h>
#include <stdlib.h>

enum { PLOT = 4 };           // cells along each side of the ground that one tree may have
enum { LANTERN_CELLS = 27 }; // from one to the next, along the path
enum { SITE_NEAREST = -2, HOME_BLOCK = 5, LANDMARK_BLOCK = 28 };
enum { RIVER_CELLS = 4, PATH_CELLS = 1, STREAM_CELLS = 2 }; // to each side of their middles
enum { FAR_WOODS = -10, NEAR_WOODS = 13 }; // cells; a tree nearer the lane would crowd or hide it
enum { SALT_WOODS = 1, SALT_LUSH, SALT_BLOOM, SALT_PLOT, SALT_CELL };

// clang-format off
static const Site HOME = {
    "  T.t.T    ",
    " t.....T.t ",
    " .b###b**. ",
    " .*#H#.**T ",
    " ==#l#==== ",
};
// clang-format on

static int64_t floor_divide(int64_t number, int by) {
    return (number - (number < 0 ? by - 1 : 0)) / by;
}

static int64_t floor_modulo(int64_t number, int period) {
    return number - floor_divide(number, period) * period;
}

static uint64_t bits_at(uint64_t world, int salt, int64_t across, int64_t along) {
    return random_bits(world + (uint64_t)salt + ((uint64_t)across << 48), (uint64_t)along);
}

// Value noise from 0 to 1, with features about `size` cells wide.
static float noise(Cell cell, int salt, int size) {
    int64_t column = floor_divide(cell.across, size), row = floor_divide(cell.along, size);
    float u = (float)(cell.across - column * size) / size;
    float v = (float)(cell.along - row * size) / size, sum = 0;
    for (int i = 0; i < 4; i++)
        sum += (i & 1 ? u : 1 - u) * (i & 2 ? v : 1 - v) *
               (float)random_high(bits_at(cell.world, salt, column + (i & 1), row + i / 2));
    return sum;
}

Pose map_tuft(Material material, int stage, uint32_t variant) {
    static const int16_t SIZES[][3] = {{22, 22, 17}, {-27, 27, 24}, {33, 30, 31}};
    const int16_t *size = SIZES[variant % 3];
    return (Pose){MESH_GRASS, material, stage, {size[0], size[1], size[2]}, {0, 0, -45}};
}

static Decoration decoration(Cell cell, DecorationKind kind, Species species, int size) {
    return (Decoration){kind,
                        .pose = prop(species.geometry, species.material, cell.stage, size, 0)};
}

static Decoration tuft(Cell cell, Material material, uint32_t variant) {
    return (Decoration){DECORATION_GRASS, .pose = map_tuft(material, cell.stage, variant)};
}

static Decoration tree(Cell cell, int species, bool young) {
    Decoration found = decoration(
        cell, DECORATION_TALL, STAGE_SCENERY[cell.stage].diorama.trees[species], young ? 76 : 100);
    found.pose.rotation[2] = young ? -70 : 0;
    return found;
}

static Decoration flowers(Cell cell, uint64_t bits) {
    Species species = {bits & 1 ? PROP_FLOWER : PROP_FLOWERS,
                       bits & 6 ? MATERIAL_FLOWER : MATERIAL_PETAL};
    return decoration(cell, DECORATION_LOW, species, 100);
}

static char designed_tile(Cell cell) {
    int64_t row = floor_divide(cell.across + CELLS_PER_TILE / 2, CELLS_PER_TILE) - SITE_NEAREST +
                  SITE_ROWS - 1;
    int64_t block = floor_divide(cell.along, CELLS_PER_TILE);
    if (row < 0 || row >= SITE_ROWS || block < 0) return ' ';
    if (block >= HOME_BLOCK && block < HOME_BLOCK + SITE_COLUMNS)
        return HOME[row][block - HOME_BLOCK];
    int64_t column = block % STREAM_PERIOD - LANDMARK_BLOCK;
    if (column < 0 || column >= SITE_COLUMNS) return ' ';
    // Every other site is left without its landmark, which keeps them clear of a stage's ends.
    char tile = STAGE_SCENERY[cell.stage].diorama.site[row][column];
    if (block / STREAM_PERIOD % 2 == 0) return tile;
    return tile == 'L' ? 'T' : tile == '#' ? '*' : tile;
}

static Decoration designed_decoration(Cell cell, char tile, uint64_t bits) {
    const DioramaScenery *land = &STAGE_SCENERY[cell.stage].diorama;
    if (tile == 'w') return tuft(cell, MATERIAL_WHEAT, 2);
    if (tile == '*') return bits >> 8 & 3 ? flowers(cell, bits) : (Decoration){0};
    if (tile == '.') return bits >> 8 & 3 ? (Decoration){0} : tuft(cell, MATERIAL_GRASS, 0);
    if (floor_modulo(cell.across, CELLS_PER_TILE) != 0 ||
        cell.along % CELLS_PER_TILE != CELLS_PER_TILE / 2)
        return (Decoration){0};
    Decoration fence = {DECORATION_LOW,
                        .pose = prop(MESH_FENCE, MATERIAL_WHITE, cell.stage, 100, 90)};
    switch (tile) {
    case 'L':
        return decoration(cell, DECORATION_TALL, (Species){land->landmark, MATERIAL_WALL}, 100);
    case 'H': return decoration(cell, DECORATION_TALL, (Species){PROP_HOME, MATERIAL_WALL}, 100);
    case 'T': return tree(cell, 0, false);
    case 't': return tree(cell, 1, true);
    case 'b':
        return decoration(cell, DECORATION_TALL, (Species){PROP_SHRUB, MATERIAL_NEEDLES}, 100);
    case 'o': return decoration(cell, DECORATION_TALL, land->ornament, 100);
    case 'l': return decoration(cell, DECORATION_TALL, (Species){PROP_LANTERN, MATERIAL_WOOD}, 100);
    case '=': return fence;
    default: return (Decoration){0};
    }
}

// The one large thing of a plot: a tree in the woods, and now and then something lower outside.
static Decoration plot_decoration(Cell cell, uint64_t bits) {
    const DioramaScenery *land = &STAGE_SCENERY[cell.stage].diorama;
    float woods = noise(cell, SALT_WOODS, 11);
    bool clear_of_lane = cell.across <= FAR_WOODS || cell.across >= NEAR_WOODS;
    if (clear_of_lane && woods < land->woods) {
        int species = bits & 3 ? (int)(noise(cell, SALT_PLOT, 9) * 2.2f) % 3 : 2;
        return tree(cell, species, bits & 4);
    }
    if (cell.across < 0 && cell.across > FAR_WOODS) return (Decoration){0};
    switch ((bits >> 8) % 12) {
    case 0:
    case 1: return decoration(cell, DECORATION_TALL, (Species){PROP_SHRUB, MATERIAL_NEEDLES}, 100);
    case 2: return decoration(cell, DECORATION_TALL, (Species){PROP_BOULDERS, MATERIAL_ROCK}, 80);
    case 3: return decoration(cell, DECORATION_TALL, land->ornament, 100);
    default: return (Decoration){0};
    }
}

static Decoration wild_decoration(Cell cell, uint64_t bits) {
    int64_t column = floor_divide(cell.across, PLOT), row = floor_divide(cell.along, PLOT);
    uint64_t plot = bits_at(cell.world, SALT_PLOT, column, row);
    if (cell.across == column * PLOT + (int)(plot % 3) &&
        cell.along == row * PLOT + (int)(plot / 3 % 3))
        return plot_decoration(cell, bits);
    float chance = (float)random_high(bits), lushness = noise(cell, SALT_LUSH, 5);
    // Jumps and coins are seen against the far bank, so it is kept short and calm.
    if (cell.across < 0) lushness *= fminf(1, 0.2f + 0.65f * cell.across / FAR_WOODS);
    if (chance < 1.35f * lushness - 0.15f) {
        uint32_t size = (uint32_t)fminf(2, fmaxf(0, 3.6f * lushness - chance * 1.5f));
        return tuft(cell, size == 2 ? MATERIAL_STEM : MATERIAL_GRASS, size);
    }
    if (chance > 0.6f && chance > 1.9f - 1.5f * noise(cell, SALT_BLOOM, 7))
        return flowers(cell, bits);
    return (Decoration){0};
}

static Decoration waterside_decoration(Cell cell, uint64_t bits) {
    float chance = (float)random_high(bits);
    if (cell.across == RIVER_CELLS && chance < 0.13f)
        return decoration(cell, DECORATION_LOW, (Species){PROP_REEDS, MATERIAL_STEM}, 100);
    if (cell.across == RIVER_CELLS && chance < 0.18f)
        return decoration(cell, DECORATION_LOW, (Species){PROP_BOULDERS, MATERIAL_ROCK}, 50);
    if (cell.across == RIVER_CELLS - 1 && chance > 0.98f)
        return decoration(cell, DECORATION_LOW, (Species){PROP_DUCK, MATERIAL_WHITE}, 100);
    if (cell.across == RIVER_CELLS - 1 && chance < 0.2f && cell.along % 2)
        return decoration(cell, DECORATION_LOW, (Species){PROP_LILIES, MATERIAL_FLOWER}, 80);
    return (Decoration){0};
}

Decoration map_decoration(Cell cell) {
    uint64_t bits = bits_at(cell.world, SALT_CELL, cell.across, cell.along);
    int64_t past_stream = floor_modulo(cell.along + STREAM_CELLS, STREAM_PERIOD * CELLS_PER_TILE);
    int off_path = cell.across - PATH_ACROSS * CELLS_PER_TILE;
    if (off_path == 0 && past_stream == STREAM_CELLS) {
        Decoration bridge =
            decoration(cell, DECORATION_TALL, (Species){PROP_BRIDGE, MATERIAL_WOOD}, 100);
        bridge.along = -0.5f / CELLS_PER_TILE;
        return bridge;
    }
    if (off_path == -PATH_CELLS && floor_modulo(cell.along, LANTERN_CELLS) == LANTERN_CELLS / 2)
        return decoration(cell, DECORATION_TALL, (Species){PROP_LANTERN, MATERIAL_WOOD}, 100);
    if (past_stream < 2 * STREAM_CELLS || abs(off_path) <= PATH_CELLS) return (Decoration){0};
    char tile = designed_tile(cell);
    Decoration found = abs(cell.across) <= RIVER_CELLS ? waterside_decoration(cell, bits)
                       : tile == ' '                   ? wild_decoration(cell, bits)
                                                       : designed_decoration(cell, tile, bits);
    if (found.kind == DECORATION_NONE || found.pose.geometry == MESH_FENCE) return found;
    found.across = random_between(bits, 0, -0.4f, 0.4f) / CELLS_PER_TILE;
    found.along = random_between(bits, 1, -0.4f, 0.4f) / CELLS_PER_TILE;
    return found;
}
