#include "game/view/diorama/meadow.h"

#include "engine/base/random.h"
#include "game/view/diorama/ambient.h"
#include "game/view/stages.h"

#include <cglm/struct.h>

// The lengths of the pieces, in tiles.
enum { RIVER_PIECE = 3, STREAM_PIECE = 2, PATCH_SPACING = 3 };
enum { SWAY_STEP_DEGREES = 3, SWAY_STEPS = 4 };
static const float TALLEST = 3.2f, WIDEST = 2, LOW_REACH = 0.6f; // tiles, on screen
static const uint64_t PATCH_SALT = 0x9a7c;

typedef struct {
    vec2s at;
    int stage;
    float border;
} MeadowParams;

static const Shape MEADOW = {"diorama/meadow.glsl", PARAMS(MeadowParams, at, stage, border)};

// Where a stage ends, the two colours meet along a line that the stream covers.
static void draw_ground(const DioramaContext *context, VisibleTiles tiles) {
    int before = diorama_stage(context, tiles.first), after = diorama_stage(context, tiles.last);
    MeadowParams *meadows = draw_shapes(context->list, &MEADOW, 1, 1 + (before != after));
    if (!meadows) return;
    meadows[0] = (MeadowParams){.stage = before, .border = 2 * context->list->height};
    if (before == after) return;
    int64_t border = tiles.last;
    while (diorama_stage(context, border - 1) == after)
        border--;
    vec3s mouth =
        axonometric_project(&context->camera, diorama_place(context, 0, (double)border, 0));
    meadows[1] = (MeadowParams){.stage = after, .border = mouth.y - mouth.x / 2};
}

static void draw_flat(const DioramaContext *context, Pose pose, float across, double along) {
    vec3s at = diorama_place(context, across, along, 0);
    if (diorama_shows(context, at, WIDEST)) diorama_sprite(context, pose, at);
}

static void draw_patches(const DioramaContext *context, VisibleTiles tiles) {
    uint64_t seed = context->frame->run->state.world ^ PATCH_SALT;
    for (int64_t row = tiles.first / PATCH_SPACING - 1; row <= tiles.last / PATCH_SPACING; row++)
        for (int column = (int)tiles.far / PATCH_SPACING - 1;
             column <= (int)tiles.near / PATCH_SPACING + 1; column++) {
            uint64_t bits = random_bits(seed + (uint64_t)column, (uint64_t)row);
            if (column == 0 || bits % 3 == 0) continue;
            double along = (double)(row * PATCH_SPACING) + 2 * random_low(bits);
            draw_flat(context,
                      prop(MESH_PATCH, MATERIAL_PATCH, diorama_stage(context, row * PATCH_SPACING),
                           bits & 8 ? 220 : 140, bits & 8 ? 0 : 100),
                      (float)(column * PATCH_SPACING + 2 * random_high(bits) - 1), along);
        }
}

static void draw_stream(const DioramaContext *context, VisibleTiles tiles, int64_t block) {
    int stage = diorama_stage(context, block);
    for (int piece = (int)tiles.far / STREAM_PIECE - 1; piece * STREAM_PIECE < tiles.near + 2;
         piece++)
        draw_flat(context, prop(PROP_STREAM, MATERIAL_WATER, stage, 100, 0),
                  (float)(piece * STREAM_PIECE), (double)block);
}

static void draw_waters(const DioramaContext *context, VisibleTiles tiles) {
    int64_t first = (tiles.first / RIVER_PIECE - 2) * RIVER_PIECE, last = tiles.last + 2;
    for (int64_t block = first; block <= last; block += RIVER_PIECE) {
        Pose path = {MESH_STRIP, MATERIAL_SAND, diorama_stage(context, block), {62, 302, 100}, {0}};
        draw_flat(context, path, PATH_ACROSS, (double)block + RIVER_PIECE / 2.0);
    }
    for (int64_t block = first; block <= last; block += RIVER_PIECE)
        if (block % STREAM_PERIOD == 0) draw_stream(context, tiles, block);
    for (int64_t block = first; block <= last; block += RIVER_PIECE)
        draw_flat(context, prop(PROP_RIVER, MATERIAL_WATER, diorama_stage(context, block), 100, 0),
                  0, (double)block + RIVER_PIECE / 2.0);
    for (int64_t block = first; block <= last; block += RIVER_PIECE)
        for (int side = -1; side <= 1 && block % STREAM_PERIOD == 0; side += 2)
            draw_flat(context,
                      prop(PROP_FORD, MATERIAL_WATER, diorama_stage(context, block), 100, 0),
                      (float)(side * STREAM_PIECE), (double)block);
}

Pose meadow_sway(const DioramaContext *context, Pose pose, float across, double along) {
    float gust = diorama_wave(context, 0.55, -along * 0.13 - across * 0.08) * 0.75f +
                 diorama_wave(context, 1.3, along * 0.9 + across * 1.7) * 0.25f;
    pose.rotation[1] = (int16_t)(SWAY_STEP_DEGREES * lrintf(SWAY_STEPS * gust));
    return pose;
}

static void draw_sails(const DioramaContext *context, vec3s mill, int stage) {
    enum { DEGREES_PER_SECOND = 40 };
    Pose sails = prop(PROP_SAILS, MATERIAL_WHITE, stage, 100, 66);
    sails.rotation[0] = (int16_t)fmod(context->seconds * DEGREES_PER_SECOND, 360);
    sprites_draw_live(context->sprites, sails, glms_vec3_add(mill, (vec3s){{0.42f, 0.73f, 2.12f}}));
}

static void draw_shadow(const DioramaContext *context, Pose pose, vec3s at) {
    if (pose.geometry == PROP_LANTERN && STAGE_SCENERY[pose.palette].diorama.lanterns_lit) {
        diorama_sprite(context, prop(MESH_DISC, MATERIAL_GLOW, 0, 150, 0), at);
        diorama_sprite(context, prop(MESH_DISC, MATERIAL_GLOW, 0, 90, 0), at);
        return;
    }
    pose.material = MATERIAL_SHADOW;
    pose.palette = 0;
    diorama_sprite(context, pose, at);
}

static void draw_chunk(const DioramaContext *context, const MapChunk *chunk, bool shadows,
                       bool tall_only) {
    float first_across = (float)chunk->across / CELLS_PER_TILE;
    double first_along = ((double)chunk->along + 0.5) / CELLS_PER_TILE;
    for (unsigned left = tall_only ? chunk->tall : (1u << chunk->count) - 1; left;
         left &= left - 1) {
        const Decoration *decoration = &chunk->decorations[__builtin_ctz(left)];
        float across = first_across + decoration->across;
        double along = first_along + decoration->along;
        vec3s at = diorama_place(context, across, along, 0);
        Pose pose = decoration->pose;
        if (shadows) {
            if (diorama_shows(context, at, WIDEST)) draw_shadow(context, pose, at);
        } else if (decoration->kind == DECORATION_TALL) {
            if (!diorama_shows(context, at, TALLEST)) continue;
            diorama_sprite(context, pose, at);
            if (pose.geometry == PROP_WINDMILL) draw_sails(context, at, pose.palette);
        } else if (diorama_shows(context, at, LOW_REACH)) {
            if (decoration->kind == DECORATION_GRASS)
                pose = meadow_sway(context, pose, across, along);
            diorama_sprite(context, pose, at);
        }
    }
}

// Cells whose x + y is the same lie in a row on screen, and rows further down are nearer.
static void draw_cells(const DioramaContext *context, MapCache *map, bool shadows) {
    float tile = context->camera.tile;
    vec2s first = axonometric_ground(&context->camera, (vec2s){{-WIDEST * tile, -tile}});
    float below = (shadows ? WIDEST : TALLEST) * tile;
    vec2s last = axonometric_ground(&context->camera, (vec2s){{context->list->width + WIDEST * tile,
                                                               context->list->height + below}});
    vec2s low = axonometric_ground(&context->camera,
                                   (vec2s){{0, context->list->height + (LOW_REACH + 0.1f) * tile}});
    int left = (int)floorf((first.x - first.y) * CELLS_PER_TILE),
        right = (int)((last.x - last.y) * CELLS_PER_TILE);
    int row_chunks = ((right - left) / 2 + 1) / CHUNK_CELLS + 2;
    for (int row = (int)((first.x + first.y) * CELLS_PER_TILE);
         row <= (last.x + last.y) * CELLS_PER_TILE; row++)
        for (int across = (row + left) / 2 & -CHUNK_CELLS; 2 * across <= row + right;
             across += CHUNK_CELLS) {
            int64_t along = context->origin * CELLS_PER_TILE + across - row;
            draw_chunk(context, map_cache_get(map, context, across, along, row_chunks), shadows,
                       shadows || row > (low.x + low.y) * CELLS_PER_TILE);
        }
}

void meadow_draw(const DioramaContext *context, MapCache *map) {
    VisibleTiles tiles = diorama_visible_tiles(context);
    draw_ground(context, tiles);
    draw_patches(context, tiles);
    draw_waters(context, tiles);
    ambient_draw_ripples(context, tiles);
    draw_cells(context, map, true);
    draw_cells(context, map, false);
    ambient_draw_particles(context, tiles);
}
