#include "scene/original.h"

#include "draw/discs.h"
#include "draw/text.h"
#include "scene/original_sky.h"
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
    PUFF_MEETS_PLANT = 52, // the lowest head that it can touch
    SKY = 0xcceeff,
    GROUND_FILL_QUADS = 6,
    GROUND_EDGE_QUADS = 7,
    DISCS_MOST = BLOCKS_DRAWN * (PLATFORM_RIGHT + BLOCK_COINS_MOST),
};
static const double PUFF_COLUMNS = 1.8; // on each side, at the original's size
static const Point GAZE = {0.7, 0.2};   // how far the iris leads, for a speed of 1

typedef struct {
    DrawList *list;
    Lens lens;
    double top;   // the world's y at the top of the strip
    double drift; // of the clouds
    bool classic;
    const Stretch *stretch;
    Disc discs[DISCS_MOST];
    int disc_count;
} Strip;

static float strip_left(const Strip *strip, int i) {
    return lens_x(strip->lens, block_left(strip->stretch->first + i));
}

static float strip_top(const Strip *strip, int i) {
    return lens_y(strip->lens, stretch_top(strip->stretch, i));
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
    // More columns shade fewer pixels but cost more to set up. The best number grows as the root.
    int columns = (int)fmin(ceil(PUFF_COLUMNS * sqrt(strip->lens.scale)), 32);
    Rect clip = strip->list->frame.clip;
    float reach = (float)(BLOCK_WIDTH * strip->lens.scale);
    int64_t last = strip->stretch->first + BLOCKS_DRAWN - 1;
    for (int64_t block = strip->stretch->first; block <= last; block++) {
        float x = lens_x(strip->lens, block_left(block) + strip->drift);
        if (!has_puff(block) || x < clip.left - reach || x > clip.right + reach) continue;
        draw_instance(strip->list, SHAPE_ORIGINAL_CLOUD_FILL, 2 * columns,
                      (Instance){.place = {x, lens_y(strip->lens, strip->top)},
                                 .style = {(uint8_t)columns, puff_is_large(block),
                                           block > strip->stretch->first && has_puff(block - 1),
                                           block < last && has_puff(block + 1)}});
    }
    draw_again(strip->list, SHAPE_ORIGINAL_CLOUD_FILL, SHAPE_ORIGINAL_CLOUD_EDGE, 2 * columns);
}

static void draw_ground(const Strip *strip) {
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++) {
        if (!strip->stretch->blocks[i].solid) continue;
        draw_instance(strip->list, SHAPE_ORIGINAL_GROUND_FILL, GROUND_FILL_QUADS,
                      (Instance){.place = {strip_left(strip, i), strip_top(strip, i),
                                           lens_y(strip->lens, WORLD_FLOOR)},
                                 .form = {strip_top(strip, i - 1), strip_top(strip, i + 1)},
                                 .style = {strip->stretch->blocks[i].purple}});
    }
    draw_again(strip->list, SHAPE_ORIGINAL_GROUND_FILL, SHAPE_ORIGINAL_GROUND_EDGE,
               GROUND_EDGE_QUADS);
}

static void add_parts(Strip *strip, Part first, Part last, Point at, Color look) {
    float x = lens_x(strip->lens, at.x), y = lens_y(strip->lens, at.y);
    for (Part part = first; part <= last; part++)
        strip->discs[strip->disc_count++] = (Disc){x, y, .part = (float)part, .color = look};
}

static Color variant(bool second) {
    return (Color){.r = second ? 255 : 0, .a = 255};
}

static void add_props(Strip *strip, int i) {
    const Block *block = &strip->stretch->blocks[i];
    double left = block_left(strip->stretch->first + i);
    Color look = variant(block->purple);
    if (block->cloud)
        add_parts(strip, PLATFORM, PLATFORM_RIGHT, (Point){left, block->cloud_top}, look);
    for (int coin = 0; coin < block->coin_count; coin++)
        add_parts(strip, COIN, COIN, block->coins[coin], look);
    if (block->tree) add_parts(strip, CROWN, TRUNK, (Point){left, block->top}, look);
    if (!block->plant.present) return;
    add_parts(strip, PLANT_HEAD, STEM, block->plant.head, look);

    // The original draws block by block, so the next block's puff passes in front of a plant.
    int64_t next = strip->stretch->first + i + 1;
    if (has_puff(next) && strip->classic && strip->drift < PUFF_CLEAR_OF_PLANT &&
        i + 1 < BLOCKS_DRAWN && block->plant.head.y < strip->top + PUFF_MEETS_PLANT)
        add_parts(strip, PUFF, PUFF, (Point){block_left(next) + strip->drift, strip->top},
                  variant(puff_is_large(next)));
}

static void add_eye(Strip *strip, const Shot *shot, const Run *run, uint8_t opacity) {
    double rate = (double)run->rules.ticks_per_second / ORIGINAL_RATE;
    double vy = run->state.vy;
    if (fabs(vy - run->previous.vy) <= run->rules.gravity)
        vy += (run->previous.vy - vy) * (1 - shot->alpha);
    Point at = shot_eye(shot, run);
    Point gaze = {at.x + GAZE.x * fmax(-4, fmin(run->state.vx * rate, 4)),
                  at.y + GAZE.y * vy * rate};
    add_parts(strip, EYE_WHITE, EYE_WHITE, at, (Color){.a = opacity});
    add_parts(strip, IRIS, PUPIL, gaze, (Color){.a = opacity});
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
    if (left == 0 && top == 0) list->background = color_hex(SKY); // else the shader paints it

    Point eye = shot_eye(shot, shot->run);
    double rise = shot->run->rules.mode == MODE_CLASSIC ? 0 : fmin(eye.y - HEADROOM, 0);
    return (Lens){{eye.x - EYE_FROM_LEFT - left / scale, rise - top / scale}, scale};
}

void original_draw(const Shot *shot, DrawList *list) {
    Stretch stretch;
    stretch_fill(&stretch, shot, block_at(shot_eye(shot, shot->run).x) - BLOCKS_BEHIND,
                 BLOCKS_DRAWN);
    Strip strip = {.list = list,
                   .stretch = &stretch,
                   .lens = frame_strip(shot, list),
                   .drift = cloud_drift(shot)};
    strip.classic = shot->run->rules.mode == MODE_CLASSIC;
    strip.top = strip.lens.origin.y + list->frame.clip.top / strip.lens.scale;

    original_draw_sky(list, strip.lens, &stretch);
    draw_clouds(&strip);
    draw_ground(&strip);
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++)
        add_props(&strip, i);
    if (shot->ghost) add_eye(&strip, shot, shot->ghost, 90);
    add_eye(&strip, shot, shot->run, 255);
    draw_discs(list, strip.discs, strip.disc_count);
    if (!shot->hide_hud) draw_score(&strip, shot->run->state.score);
}
