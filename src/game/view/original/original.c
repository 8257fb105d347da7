#include "game/view/original/original.h"

#include "engine/draw/text.h"
#include "game/sim/classic.h"
#include "game/view/common/transform.h"
#include "game/view/common/visible_blocks.h"

#include <math.h>
#include <stdio.h>

enum {
    BLOCKS_BEHIND = 5, // off screen, but their clouds drift into it
    BLOCKS_DRAWN = 21,
    FIRST_IN_VIEW = BLOCKS_BEHIND - 2,
    EYE_FROM_LEFT = 50,
    ORIGINAL_RATE = 20,
    CLOUD_PERIOD = 4, // blocks; three have a puff and one has none
    PUFF_CLEAR_OF_PLANT = 18,
    PUFF_MEETS_PLANT = 52, // the lowest head that it can touch
    INK = 0x333333,
};
static const Point GAZE = {0.7, 0.2}; // how far the iris leads, for a speed of 1
static const float GHOST_OPACITY = 0.4f;

typedef struct {
    vec2s at;
    bool purple;
    float height;
} BlockParams;

typedef struct {
    vec2s at;
    vec3s puffs;
} CloudParams;

typedef struct {
    vec2s at, gaze;
    float opacity;
} EyeParams;

typedef struct {
    vec2s at, half_size;
} BorderParams;

static const Shape SKY = {"original/sky.glsl", PARAMS(Position, at)};
static const Shape RAINBOW = {"original/rainbow.glsl", PARAMS(Position, at)};
static const Shape CLOUD = {"original/cloud.glsl", PARAMS(CloudParams, at, puffs)};
static const Shape GROUND = {"original/ground.glsl", PARAMS(BlockParams, at, purple, height)};
static const Shape TREE = {"original/tree.glsl", PARAMS(BlockParams, at, purple)};
static const Shape PLANT = {"original/plant.glsl", PARAMS(BlockParams, at, purple)};
static const Shape COIN = {"original/coin.glsl", PARAMS(Position, at), .small = true};
static const Shape EYE = {"original/player.glsl", PARAMS(EyeParams, at, gaze, opacity),
                          .small = true};
static const Shape BORDER = {"original/border.glsl", PARAMS(BorderParams, at, half_size)};

typedef struct {
    DrawList *list;
    vec2s corner; // the top left, in pixels
    ViewTransform transform;
    double drift; // of the clouds
    VisibleBlocks visible;
} Strip;

static double cloud_drift(const FrameInput *frame) {
    double seconds = frame->style.reduced_motion ? 0 : frame_scenery_seconds(frame);
    return fmod((seconds * ORIGINAL_RATE + CLASSIC_CLOCK_START) / 2, CLOUD_PERIOD * BLOCK_WIDTH);
}

// The puffs of the blocks from `first` to before `end`.
static void draw_clouds(const Strip *strip, int64_t first, int64_t end) {
    for (int64_t left = first / CLOUD_PERIOD * CLOUD_PERIOD + 1; left < end; left += CLOUD_PERIOD) {
        CloudParams cloud = {
            to_pixel(strip->transform, (Point){block_left(left + 1) + strip->drift, 0})};
        for (int i = 0; i < 3; i++)
            cloud.puffs.raw[i] = left + i >= first && left + i < end;
        draw_shape(strip->list, &CLOUD, &cloud);
    }
}

static BlockParams surface_of(const Strip *strip, int i) {
    const Block *block = &strip->visible.blocks[i];
    Point at = {block_middle(strip->visible.first + i), block->top};
    return (BlockParams){to_pixel(strip->transform, at), block->purple,
                         (float)fmax(WORLD_FLOOR - block->top, 0.5)};
}

static void draw_ground(const Strip *strip) {
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++) {
        BlockParams block = surface_of(strip, i);
        if (strip->visible.blocks[i].solid) draw_shape(strip->list, &GROUND, &block);
    }
}

// The original draws block by block, so the next block's puff passes in front of a plant.
static void draw_plants(const Strip *strip) {
    const Block *blocks = strip->visible.blocks;
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++)
        if (blocks[i].plant.present)
            draw_shape(
                strip->list, &PLANT,
                &(BlockParams){to_pixel(strip->transform, blocks[i].plant.head), blocks[i].purple});
    for (int i = FIRST_IN_VIEW; i + 1 < BLOCKS_DRAWN && strip->drift < PUFF_CLEAR_OF_PLANT; i++) {
        int64_t next = strip->visible.first + i + 1;
        if (blocks[i].plant.present && blocks[i].plant.head.y < PUFF_MEETS_PLANT)
            draw_clouds(strip, next, next + 1);
    }
}

static void draw_props(const Strip *strip) {
    const Block *blocks = strip->visible.blocks;
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++)
        for (int coin = 0; coin < blocks[i].coin_count; coin++)
            draw_shape(strip->list, &COIN,
                       &(Position){to_pixel(strip->transform, blocks[i].coins[coin])});
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++) {
        BlockParams tree = surface_of(strip, i);
        if (blocks[i].tree) draw_shape(strip->list, &TREE, &tree);
    }
    draw_plants(strip);
}

static void draw_eye(const Strip *strip, const FrameInput *frame, const Run *run, float opacity) {
    double vy = run->state.vy;
    if (fabs(vy - run->previous.vy) <= run->rules.gravity)
        vy += (run->previous.vy - vy) * (1 - frame->alpha);
    Point foot = frame_eye(frame, run);
    vec2s gaze = {{(float)(GAZE.x * run->state.vx), (float)(GAZE.y * vy)}};
    draw_shape(strip->list, &EYE,
               &(EyeParams){to_pixel(strip->transform, (Point){foot.x, foot.y - EYE_LIFT}), gaze,
                            opacity});
}

static void draw_border(const Strip *strip) {
    vec2s middle = {{strip->list->width / 2, strip->list->height / 2}};
    BorderParams *border =
        draw_shapes(strip->list, &BORDER, 1, strip->corner.x > 0 || strip->corner.y > 0);
    if (border)
        *border =
            (BorderParams){middle, {{middle.x - strip->corner.x, middle.y - strip->corner.y}}};
}

static void draw_score(const Strip *strip, int score) {
    float scale = strip->list->scale;
    char text[16];
    snprintf(text, sizeof text, "%dc", score);
    draw_text(strip->list, text, strip->corner.x + 5 * scale, strip->corner.y + 11.2f * scale,
              (TextStyle){.size = 11 * scale, .color = color_hex(INK)});
}

static void place_strip(Strip *strip, const FrameInput *frame) {
    double scale =
        fmin((double)frame->width / ORIGINAL_WIDTH, (double)frame->height / ORIGINAL_HEIGHT);
    if (frame->height - ORIGINAL_HEIGHT * (double)frame->width / ORIGINAL_WIDTH > -1)
        scale = (double)frame->width / ORIGINAL_WIDTH; // a height that was rounded down
    double left = floor(fmax(frame->width - ORIGINAL_WIDTH * scale, 0) / 2);
    double top = floor(fmax(frame->height - ORIGINAL_HEIGHT * scale, 0) / 2);
    double x = frame_eye(frame, frame->run).x;
    strip->corner = (vec2s){{(float)left, (float)top}};
    strip->transform = (ViewTransform){{x - EYE_FROM_LEFT - left / scale, -top / scale}, scale};
    visible_fill(&strip->visible, frame, block_at(x) - BLOCKS_BEHIND, BLOCKS_DRAWN);
}

void original_draw(const FrameInput *frame, FrameUniforms uniforms, DrawList *list) {
    Strip strip;
    strip.list = list;
    strip.drift = cloud_drift(frame);
    place_strip(&strip, frame);
    uniforms.scale = (float)strip.transform.scale;
    uniforms.horizon = strip.corner.y;
    frame_begin(list, uniforms);
    list->background = color_hex(INK);

    draw_shape(list, &SKY, &(Position){strip.corner});
    draw_shape(list, &RAINBOW, &(Position){strip.corner});
    draw_clouds(&strip, strip.visible.first - CLOUD_PERIOD, strip.visible.first + BLOCKS_DRAWN);
    draw_ground(&strip);
    draw_props(&strip);
    for (int i = 0; i < frame->rivals.count; i++) {
        const Run *ghost = ghost_showing(frame->rivals.ghosts[i]);
        if (ghost) draw_eye(&strip, frame, ghost, GHOST_OPACITY);
    }
    draw_eye(&strip, frame, frame->run, 1);
    draw_border(&strip);
    if (!frame->hide_hud) draw_score(&strip, frame->run->state.score);
}
