#include "scene/original.h"

#include "draw/text.h"
#include "scene/lens.h"
#include "sim/classic.h"

#include <math.h>
#include <stdio.h>

// As in shaders/original/parts.glsl.
typedef enum {
    COIN = 1,
    CROWN,
    TRUNK,
    PLANT_HEAD,
    PLANT_MOUTH,
    STEM,
    EYE_WHITE,
    IRIS,
    PUPIL,
    PUFF,
    PLATFORM,
    PLATFORM_LEFT,
    PLATFORM_RIGHT
} Part;

enum {
    BLOCKS_BEHIND = 5, // off screen, but their clouds drift into it
    BLOCKS_DRAWN = 21,
    FIRST_IN_VIEW = BLOCKS_BEHIND - 2,
    EYE_FROM_LEFT = 50,
    HEADROOM = 30, // kept above the eye in the modes where it can leave the strip
    ORIGINAL_RATE = 20,
    CLOUD_PERIOD = 4, // blocks; three have a puff and one has none
    PUFF_CLEAR_OF_PLANT = 18,
    SKY = 0xcceeff,
    BORDER = 0x333333,
    RAINBOW_DISCS = 6,
    GROUND_FILL_QUADS = 4,
    GROUND_EDGE_QUADS = 5,
};

typedef struct {
    DrawList *list;
    Lens lens;
    double top;   // the world's y at the top of the strip
    double drift; // of the clouds
    int64_t first;
    Block blocks[BLOCKS_DRAWN];
} Strip;

static float strip_left(const Strip *strip, int i) {
    return lens_x(strip->lens, block_left(strip->first + i));
}

static float strip_top(const Strip *strip, int i) {
    bool solid = i < BLOCKS_DRAWN && strip->blocks[i].solid;
    return lens_y(strip->lens, solid ? strip->blocks[i].top : GAP_TOP);
}

// More columns shade fewer pixels but cost more to set up. The best number grows as the root.
static int column_count(const Strip *strip, double at_scale_one) {
    return (int)fmin(ceil(at_scale_one * sqrt(strip->lens.scale)), 32);
}

static void draw_sky(const Strip *strip) {
    int columns = column_count(strip, 3), quads = columns * RAINBOW_DISCS;
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++)
        draw_instance(strip->list, SHAPE_ORIGINAL_SKY_FILL, quads,
                      (Instance){.place = {strip_left(strip, i), 0, strip_left(strip, i + 1),
                                           strip_top(strip, i)},
                                 .color = strip->list->background,
                                 .style = {(uint8_t)columns}});
    draw_again(strip->list, SHAPE_ORIGINAL_SKY_FILL, SHAPE_ORIGINAL_RAINBOW_EDGE, quads);
}

static double cloud_drift(const Shot *shot) {
    double seconds = shot->style.reduced_motion ? 0 : shot_seconds(shot);
    return fmod((seconds * ORIGINAL_RATE + CLASSIC_CLOCK_START) / 2, CLOUD_PERIOD * BLOCK_WIDTH);
}

static bool has_puff(int64_t block) {
    return block % CLOUD_PERIOD != 0;
}

static bool puff_is_large(int64_t block) {
    return block % 2 == 0;
}

static void draw_clouds(const Strip *strip) {
    int columns = column_count(strip, 3.5);
    int64_t last = strip->first + BLOCKS_DRAWN - 1;
    for (int64_t block = strip->first; block <= last; block++) {
        if (!has_puff(block)) continue;
        draw_instance(strip->list, SHAPE_ORIGINAL_CLOUD_FILL, columns,
                      (Instance){.place = {lens_x(strip->lens, block_left(block) + strip->drift),
                                           lens_y(strip->lens, strip->top)},
                                 .style = {(uint8_t)columns, puff_is_large(block),
                                           block > strip->first && has_puff(block - 1),
                                           block < last && has_puff(block + 1)}});
    }
    draw_again(strip->list, SHAPE_ORIGINAL_CLOUD_FILL, SHAPE_ORIGINAL_CLOUD_EDGE, columns);
}

static void draw_ground(const Strip *strip) {
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++) {
        if (!strip->blocks[i].solid) continue;
        draw_instance(strip->list, SHAPE_ORIGINAL_GROUND_FILL, GROUND_FILL_QUADS,
                      (Instance){.place = {strip_left(strip, i), strip_top(strip, i),
                                           lens_y(strip->lens, WORLD_FLOOR)},
                                 .form = {strip_top(strip, i - 1), strip_top(strip, i + 1)},
                                 .style = {strip->blocks[i].purple}});
    }
    draw_again(strip->list, SHAPE_ORIGINAL_GROUND_FILL, SHAPE_ORIGINAL_GROUND_EDGE,
               GROUND_EDGE_QUADS);
}

static void draw_parts(const Strip *strip, Part first, Part last, Point at, Instance instance) {
    instance.place[0] = lens_x(strip->lens, at.x);
    instance.place[1] = lens_y(strip->lens, at.y);
    for (Part part = first; part <= last; part++) {
        instance.style[0] = (uint8_t)part;
        draw_instance(strip->list, SHAPE_DISC, 1, instance);
    }
}

static void draw_props(const Strip *strip, int i) {
    const Block *block = &strip->blocks[i];
    double left = block_left(strip->first + i);
    Instance look = {.color.a = 255, .style = {0, block->purple}};
    if (block->cloud)
        draw_parts(strip, PLATFORM, PLATFORM_RIGHT, (Point){left, block->cloud_top}, look);
    for (int coin = 0; coin < block->coin_count; coin++)
        draw_parts(strip, COIN, COIN, block->coins[coin], look);
    if (block->tree) draw_parts(strip, CROWN, TRUNK, (Point){left, block->top}, look);
    if (!block->plant.present) return;
    draw_parts(strip, PLANT_HEAD, STEM, block->plant.head, look);

    // The original draws block by block, so the next block's puff passes in front of a plant.
    int64_t next = strip->first + i + 1;
    if (has_puff(next) && strip->drift < PUFF_CLEAR_OF_PLANT && i + 1 < BLOCKS_DRAWN)
        draw_parts(strip, PUFF, PUFF, (Point){block_left(next) + strip->drift, strip->top},
                   (Instance){.color.a = 255, .style = {0, puff_is_large(next)}});
}

static void draw_eye(const Strip *strip, const Shot *shot, const Run *run, uint8_t opacity) {
    double rate = (double)run->rules.ticks_per_second / ORIGINAL_RATE;
    double vy = run->state.vy;
    if (fabs(vy - run->previous.vy) <= run->rules.gravity)
        vy += (run->previous.vy - vy) * (1 - shot->alpha);
    Instance look = {.form = {(float)fmax(-4, fmin(run->state.vx * rate, 4)), (float)(vy * rate)},
                     .color.a = opacity};
    draw_parts(strip, EYE_WHITE, PUPIL, shot_eye(shot, run), look);
}

static void draw_score(const Strip *strip, int score) {
    float scale = (float)strip->lens.scale;
    Rect clip = strip->list->frame.clip;
    char text[16];
    snprintf(text, sizeof text, "%dc", score);
    draw_text(strip->list, text, clip.left + 5 * scale, clip.top + 11.2f * scale,
              (TextStyle){.size = 11 * scale, .color = color_hex(0x333333)});
}

static Lens frame_strip(const Shot *shot, DrawList *list) {
    double scale =
        fmin((double)shot->width / ORIGINAL_WIDTH, (double)shot->height / ORIGINAL_HEIGHT);
    if (shot->height - ORIGINAL_HEIGHT * (double)shot->width / ORIGINAL_WIDTH > -1)
        scale = (double)shot->width / ORIGINAL_WIDTH; // a height that was rounded down
    double left = floor(fmax(shot->width - ORIGINAL_WIDTH * scale, 0) / 2);
    double top = floor(fmax(shot->height - ORIGINAL_HEIGHT * scale, 0) / 2);
    list->frame.clip = (Rect){left, top, shot->width - left, shot->height - top};
    list->frame.scale = (float)scale;
    list->background = color_hex(left > 0 || top > 0 ? BORDER : SKY);

    Point eye = shot_eye(shot, shot->run);
    double rise = shot->run->rules.mode == MODE_CLASSIC ? 0 : fmin(eye.y - HEADROOM, 0);
    return (Lens){{eye.x - EYE_FROM_LEFT - left / scale, rise - top / scale}, scale};
}

void original_draw(const Shot *shot, DrawList *list) {
    Strip strip = {.list = list, .lens = frame_strip(shot, list), .drift = cloud_drift(shot)};
    strip.top = strip.lens.origin.y + list->frame.clip.top / strip.lens.scale;
    strip.first = block_at(shot_eye(shot, shot->run).x) - BLOCKS_BEHIND;
    for (int i = 0; i < BLOCKS_DRAWN; i++)
        strip.blocks[i] = shot_block(shot, strip.first + i);

    draw_sky(&strip);
    draw_clouds(&strip);
    draw_ground(&strip);
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++)
        draw_props(&strip, i);
    if (shot->ghost) draw_eye(&strip, shot, shot->ghost, 90);
    draw_eye(&strip, shot, shot->run, 255);
    if (!shot->hide_hud) draw_score(&strip, shot->run->state.score);
}
