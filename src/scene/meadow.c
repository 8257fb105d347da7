#include "scene/meadow.h"

#include "base/random.h"
#include "scene/breeze.h"
#include "scene/map.h"

#include <cglm/struct.h>

// The lengths of the pieces, in tiles.
enum { RIVER_PIECE = 3, STREAM_PIECE = 2, PATCH_SPACING = 3 };
enum { SWAY_STEP_DEGREES = 3, SWAY_STEPS = 4 };
static const float TALLEST = 3.2f, WIDEST = 2, LOW_REACH = 0.6f; // tiles, on screen
static const uint64_t PATCH_SALT = 0x9a7c;

static void fill(const Set *set, Rect rect, int stage) {
    draw_instance(set->list, SHAPE_MEADOW, 1,
                  (Instance){{rect.left, rect.top, rect.right, rect.bottom}, .style = {stage}});
}

// Where a stage ends, the two colours meet in a staircase that the stream covers.
static void draw_ground(const Set *set, Spread spread) {
    float width = set->list->frame.width, height = set->list->frame.height;
    int before = set_stage(set, spread.first), after = set_stage(set, spread.last);
    int64_t border = spread.last;
    while (before != after && set_stage(set, border - 1) == after)
        border--;
    vec3s mouth = axon_project(&set->axon, set_place(set, 0, (double)border, 0));
    int step = before == after ? (int)width : (int)ceilf(set->axon.tile / 2);
    for (int left = 0; left < (int)width; left += step) {
        float split = before == after ? 0 : roundf(mouth.y + (left + step / 2.0f - mouth.x) / 2);
        if (split > 0) fill(set, (Rect){left, 0, left + step, split}, after);
        if (split < height) fill(set, (Rect){left, split, left + step, height}, before);
    }
}

static void lay(const Set *set, Pose pose, float across, double along) {
    vec3s at = set_place(set, across, along, 0);
    if (set_shows(set, at, WIDEST)) set_draw(set, pose, at);
}

static void draw_patches(const Set *set, Spread spread) {
    uint64_t seed = set->shot->run->state.world ^ PATCH_SALT;
    for (int64_t row = spread.first / PATCH_SPACING - 1; row <= spread.last / PATCH_SPACING; row++)
        for (int column = (int)spread.far / PATCH_SPACING - 1;
             column <= (int)spread.near / PATCH_SPACING + 1; column++) {
            uint64_t bits = random_bits(seed + (uint64_t)column, (uint64_t)row);
            if (column == 0 || bits % 3 == 0) continue;
            double along = (double)(row * PATCH_SPACING) + 2 * random_low(bits);
            lay(set,
                prop(MESH_PATCH, MATERIAL_PATCH, set_stage(set, row * PATCH_SPACING),
                     bits & 8 ? 220 : 140, bits & 8 ? 0 : 100),
                (float)(column * PATCH_SPACING + 2 * random_high(bits) - 1), along);
        }
}

static void draw_stream(const Set *set, Spread spread, int64_t block) {
    int stage = set_stage(set, block);
    for (int piece = (int)spread.far / STREAM_PIECE - 1; piece * STREAM_PIECE < spread.near + 2;
         piece++)
        lay(set, prop(PROP_STREAM, MATERIAL_WATER, stage, 100, 0), (float)(piece * STREAM_PIECE),
            (double)block);
}

static void draw_waters(const Set *set, Spread spread) {
    int64_t first = (spread.first / RIVER_PIECE - 2) * RIVER_PIECE, last = spread.last + 2;
    for (int64_t block = first; block <= last; block += RIVER_PIECE) {
        Pose path = {MESH_STRIP, MATERIAL_SAND, set_stage(set, block), {62, 302, 100}, {0}};
        lay(set, path, PATH_ACROSS, (double)block + RIVER_PIECE / 2.0);
    }
    for (int64_t block = first; block <= last; block += RIVER_PIECE)
        if (block % STREAM_PERIOD == 0) draw_stream(set, spread, block);
    for (int64_t block = first; block <= last; block += RIVER_PIECE)
        lay(set, prop(PROP_RIVER, MATERIAL_WATER, set_stage(set, block), 100, 0), 0,
            (double)block + RIVER_PIECE / 2.0);
    for (int64_t block = first; block <= last; block += RIVER_PIECE)
        for (int side = -1; side <= 1 && block % STREAM_PERIOD == 0; side += 2)
            lay(set, prop(PROP_FORD, MATERIAL_WATER, set_stage(set, block), 100, 0),
                (float)(side * STREAM_PIECE), (double)block);
}

Pose meadow_sway(const Set *set, Pose pose, float across, double along) {
    float gust = set_wave(set, 0.55, -along * 0.13 - across * 0.08) * 0.75f +
                 set_wave(set, 1.3, along * 0.9 + across * 1.7) * 0.25f;
    pose.rotation[1] = (int16_t)(SWAY_STEP_DEGREES * lroundf(SWAY_STEPS * gust));
    return pose;
}

static void draw_sails(const Set *set, vec3s mill, int stage) {
    enum { DEGREES_A_SECOND = 40 };
    Pose sails = prop(PROP_SAILS, MATERIAL_WHITE, stage, 100, 66);
    sails.rotation[0] = (int16_t)fmod(set->seconds * DEGREES_A_SECOND, 360);
    sprites_draw_live(set->sprites, sails, glms_vec3_add(mill, (vec3s){{0.42f, 0.73f, 2.12f}}));
}

static void draw_cell(const Set *set, Cell cell, bool shadows, bool tall_only) {
    cell.stage = set_stage(set, cell.along / CELLS);
    Growth growth = map_growth(cell, tall_only);
    bool tall = growth.standing == STANDING_TALL;
    if (!tall && (tall_only || growth.standing == STANDING_NONE)) return;
    float across = (float)cell.across / CELLS + growth.across;
    double along = ((double)cell.along + 0.5) / CELLS + growth.along;
    vec3s at = set_place(set, across, along, 0);
    if (!tall && !set_shows(set, at, LOW_REACH)) return;
    if (shadows && !set_shows(set, at, WIDEST)) return;
    Pose pose = growth.pose;
    if (growth.standing == STANDING_SWAYS) pose = meadow_sway(set, pose, across, along);
    if (shadows && pose.geometry == PROP_LANTERN && cell.stage == STAGE_COUNT - 1) {
        set_draw(set, prop(MESH_DISC, MATERIAL_GLOW, 0, 150, 0), at);
        pose = prop(MESH_DISC, MATERIAL_GLOW, 0, 90, 0);
    } else if (shadows) {
        pose.material = MATERIAL_SHADOW;
        pose.palette = 0;
    }
    set_draw(set, pose, at);
    if (!shadows && pose.geometry == PROP_WINDMILL) draw_sails(set, at, cell.stage);
}

// Cells whose x + y is the same lie in a row on screen, and rows further down are nearer.
static void draw_cells(const Set *set, bool shadows) {
    float tile = set->axon.tile;
    vec2s first = axon_ground(&set->axon, (vec2s){{-WIDEST * tile, -tile}});
    vec2s last = axon_ground(&set->axon, (vec2s){{set->list->frame.width + WIDEST * tile,
                                                  set->list->frame.height + TALLEST * tile}});
    vec2s low = axon_ground(&set->axon, (vec2s){{0, set->list->frame.height + tile}});
    int left = (int)floorf((first.x - first.y) * CELLS), right = (int)((last.x - last.y) * CELLS);
    for (int row = (int)((first.x + first.y) * CELLS); row <= (last.x + last.y) * CELLS; row++)
        for (int column = left + ((row + left) & 1); column <= right; column += 2)
            draw_cell(set,
                      (Cell){set->shot->run->state.world, .across = (row + column) / 2,
                             .along = set->origin * CELLS - (row - column) / 2},
                      shadows, shadows || row > (low.x + low.y) * CELLS);
}

void meadow_draw(const Set *set) {
    Spread spread = set_spread(set);
    draw_ground(set, spread);
    draw_patches(set, spread);
    draw_waters(set, spread);
    breeze_draw_ripples(set, spread);
    draw_cells(set, true);
    draw_cells(set, false);
    breeze_draw_motes(set, spread);
}
