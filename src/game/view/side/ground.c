// Parameters are kept the same from frame to frame, even for blocks that move, so that their cuts
// can be reused.
#include "game/view/side/ground.h"

#include <math.h>

enum {
    PATTERN_BLOCKS = 4,   // after which the turf's blades repeat
    DEPTH_STEP = 100,     // world units
    MOVING_BLOCK_TOP = 70 // the height that a moving block is shaded for
};

typedef struct {
    vec2s at, bare;
    float x, top, depth;
    Ground ground;
    int stage;
} BlockParams;

typedef struct {
    vec2s at;
    bool rim;
} PlatformParams;

static const Shape EARTH = {"side/earth.glsl",
                            PARAMS(BlockParams, at, bare, top, depth, ground, stage)};
static const Shape TURF = {"side/turf.glsl", PARAMS(BlockParams, at, bare, x, ground, stage)};
static const Shape PLATFORM = {"side/platform.glsl", PARAMS(PlatformParams, at, rim)};

static bool moves(const Block *block) {
    return block->purple || block->rolling;
}

// From its surface to under the water.
static float depth_of(const Block *block) {
    return DEPTH_STEP * ceilf((float)(WORLD_FLOOR + EYE_RADIUS - block->top) / DEPTH_STEP);
}

// How far down block `i` stands clear of a neighbour. Next to a gap, or where either of them moves,
// that is taken to be all the way.
static float bare_depth(const VisibleBlocks *visible, int i, int neighbour) {
    const Block *block = &visible->blocks[i], *other = &visible->blocks[neighbour];
    if (!other->solid || moves(block) || moves(other)) return depth_of(block);
    return (float)fmax(other->top - block->top, -BLOCK_WIDTH / 4.0);
}

static bool is_above(const VisibleBlocks *visible, int i, int neighbour) {
    return visible_top(visible, neighbour) > visible->blocks[i].top + 0.5;
}

static BlockParams block_params(const Brush *brush, const VisibleBlocks *visible, int i) {
    const Block *block = &visible->blocks[i];
    int64_t index = visible->first + i;
    return (BlockParams){.at = to_pixel(brush->transform, (Point){block_middle(index), block->top}),
                         .x = moves(block) ? 0 : (float)block_left(index % PATTERN_BLOCKS),
                         .top = moves(block) ? MOVING_BLOCK_TOP : (float)block->top,
                         .depth = depth_of(block),
                         .stage = block->stage,
                         .ground = block->purple    ? GROUND_PURPLE
                                   : block->rolling ? GROUND_ROLLING
                                                    : GROUND_GRASS};
}

static void draw_platforms(const Brush *brush, const VisibleBlocks *visible, bool rim) {
    for (int i = 0; i < visible->count; i++) {
        Point top = {block_middle(visible->first + i), visible->blocks[i].cloud_top};
        if (visible->blocks[i].cloud)
            draw_shape(brush->list, &PLATFORM,
                       &(PlatformParams){to_pixel(brush->transform, top), rim});
    }
}

void side_draw_ground(const Brush *brush, const VisibleBlocks *visible) {
    for (int i = 1; i + 1 < visible->count; i++) {
        BlockParams earth = block_params(brush, visible, i);
        earth.bare = (vec2s){{bare_depth(visible, i, i - 1), bare_depth(visible, i, i + 1)}};
        if (visible->blocks[i].solid) draw_shape(brush->list, &EARTH, &earth);
    }
    for (int i = 1; i + 1 < visible->count; i++) {
        BlockParams turf = block_params(brush, visible, i);
        turf.bare = (vec2s){{is_above(visible, i, i - 1), is_above(visible, i, i + 1)}};
        if (visible->blocks[i].solid) draw_shape(brush->list, &TURF, &turf);
    }
    // One is always out of sight, so that its shader is compiled at the start and not in mid-run.
    draw_shape(brush->list, &PLATFORM, &(PlatformParams){{{-1000 * brush->list->scale, 0}}});
    draw_platforms(brush, visible, true);
    draw_platforms(brush, visible, false);
}
