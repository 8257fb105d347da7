#include "game/view/original/original.h"

#include "engine/draw/discs.h"
#include "engine/draw/text.h"
#include "game/sim/classic.h"
#include "game/view/original/original_sky.h"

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
    MAX_DISCS = BLOCKS_DRAWN * (PLATFORM_RIGHT + MAX_BLOCK_COINS),
};
static const double PUFF_COLUMNS = 1.8; // on each side, at the original's size
static const Point GAZE = {0.7, 0.2};   // how far the iris leads, for a speed of 1

typedef struct {
    DrawList *list;
    ViewTransform transform;
    double top;   // the world's y at the top of the strip
    double drift; // of the clouds
    bool classic;
    const VisibleBlocks *visible;
    Disc discs[MAX_DISCS];
    int disc_count;
} Strip;

static float strip_left(const Strip *strip, int i) {
    return pixel_x(strip->transform, block_left(strip->visible->first + i));
}

static float strip_top(const Strip *strip, int i) {
    return pixel_y(strip->transform, visible_top(strip->visible, i));
}

static double cloud_drift(const FrameInput *frame) {
    double seconds = frame->style.reduced_motion ? 0 : frame_seconds(frame);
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
    int columns = (int)fmin(ceil(PUFF_COLUMNS * sqrt(strip->transform.scale)), 32);
    Rect clip = strip->list->frame.clip;
    float reach = (float)(BLOCK_WIDTH * strip->transform.scale);
    int64_t last = strip->visible->first + BLOCKS_DRAWN - 1;
    for (int64_t block = strip->visible->first; block <= last; block++) {
        float x = pixel_x(strip->transform, block_left(block) + strip->drift);
        if (!has_puff(block) || x < clip.left - reach || x > clip.right + reach) continue;
        draw_instance(strip->list, SHAPE_ORIGINAL_CLOUD_FILL, 2 * columns,
                      (Instance){.place = {x, pixel_y(strip->transform, strip->top)},
                                 .style = {(uint8_t)columns, puff_is_large(block),
                                           block > strip->visible->first && has_puff(block - 1),
                                           block < last && has_puff(block + 1)}});
    }
    draw_again(strip->list, SHAPE_ORIGINAL_CLOUD_FILL, SHAPE_ORIGINAL_CLOUD_EDGE, 2 * columns);
}

static void draw_ground(const Strip *strip) {
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++) {
        if (!strip->visible->blocks[i].solid) continue;
        draw_instance(strip->list, SHAPE_ORIGINAL_GROUND_FILL, GROUND_FILL_QUADS,
                      (Instance){.place = {strip_left(strip, i), strip_top(strip, i),
                                           pixel_y(strip->transform, WORLD_FLOOR)},
                                 .form = {strip_top(strip, i - 1), strip_top(strip, i + 1)},
                                 .style = {strip->visible->blocks[i].purple}});
    }
    draw_again(strip->list, SHAPE_ORIGINAL_GROUND_FILL, SHAPE_ORIGINAL_GROUND_EDGE,
               GROUND_EDGE_QUADS);
}

static void add_parts(Strip *strip, Part first, Part last, Point at, Color look) {
    float x = pixel_x(strip->transform, at.x), y = pixel_y(strip->transform, at.y);
    for (Part part = first; part <= last; part++)
        strip->discs[strip->disc_count++] = (Disc){x, y, .part = (float)part, .color = look};
}

static Color variant(bool second) {
    return (Color){.r = second ? 255 : 0, .a = 255};
}

static void add_props(Strip *strip, int i) {
    const Block *block = &strip->visible->blocks[i];
    double left = block_left(strip->visible->first + i);
    Color look = variant(block->purple);
    if (block->cloud)
        add_parts(strip, PLATFORM, PLATFORM_RIGHT, (Point){left, block->cloud_top}, look);
    for (int coin = 0; coin < block->coin_count; coin++)
        add_parts(strip, COIN, COIN, block->coins[coin], look);
    if (block->tree) add_parts(strip, CROWN, TRUNK, (Point){left, block->top}, look);
    if (!block->plant.present) return;
    add_parts(strip, PLANT_HEAD, STEM, block->plant.head, look);

    // The original draws block by block, so the next block's puff passes in front of a plant.
    int64_t next = strip->visible->first + i + 1;
    if (has_puff(next) && strip->classic && strip->drift < PUFF_CLEAR_OF_PLANT &&
        i + 1 < BLOCKS_DRAWN && block->plant.head.y < strip->top + PUFF_MEETS_PLANT)
        add_parts(strip, PUFF, PUFF, (Point){block_left(next) + strip->drift, strip->top},
                  variant(puff_is_large(next)));
}

static void add_eye(Strip *strip, const FrameInput *frame, const Run *run, uint8_t opacity) {
    double rate = (double)run->rules.ticks_per_second / ORIGINAL_RATE;
    double vy = run->state.vy;
    if (fabs(vy - run->previous.vy) <= run->rules.gravity)
        vy += (run->previous.vy - vy) * (1 - frame->alpha);
    Point at = frame_eye(frame, run);
    Point gaze = {at.x + GAZE.x * fmax(-4, fmin(run->state.vx * rate, 4)),
                  at.y + GAZE.y * vy * rate};
    add_parts(strip, EYE_WHITE, EYE_WHITE, at, (Color){.a = opacity});
    add_parts(strip, IRIS, PUPIL, gaze, (Color){.a = opacity});
}

static void draw_score(const Strip *strip, int score) {
    float scale = (float)strip->transform.scale;
    Rect clip = strip->list->frame.clip;
    char text[16];
    snprintf(text, sizeof text, "%dc", score);
    draw_text(strip->list, text, clip.left + 5 * scale, clip.top + 11.2f * scale,
              (TextStyle){.size = 11 * scale, .color = color_hex(0x333333)});
}

static ViewTransform frame_strip(const FrameInput *frame, DrawList *list) {
    double scale =
        fmin((double)frame->width / ORIGINAL_WIDTH, (double)frame->height / ORIGINAL_HEIGHT);
    if (frame->height - ORIGINAL_HEIGHT * (double)frame->width / ORIGINAL_WIDTH > -1)
        scale = (double)frame->width / ORIGINAL_WIDTH; // a height that was rounded down
    double left = floor(fmax(frame->width - ORIGINAL_WIDTH * scale, 0) / 2);
    double top = floor(fmax(frame->height - ORIGINAL_HEIGHT * scale, 0) / 2);
    list->frame.clip = (Rect){left, top, frame->width - left, frame->height - top};
    list->frame.scale = (float)scale;
    if (left == 0 && top == 0) list->background = color_hex(SKY); // else the shader paints it

    Point eye = frame_eye(frame, frame->run);
    double rise = frame->run->rules.mode == MODE_CLASSIC ? 0 : fmin(eye.y - HEADROOM, 0);
    return (ViewTransform){{eye.x - EYE_FROM_LEFT - left / scale, rise - top / scale}, scale};
}

void original_draw(const FrameInput *frame, DrawList *list) {
    VisibleBlocks visible;
    visible_fill(&visible, frame, block_at(frame_eye(frame, frame->run).x) - BLOCKS_BEHIND,
                 BLOCKS_DRAWN);
    Strip strip = {.list = list,
                   .visible = &visible,
                   .transform = frame_strip(frame, list),
                   .drift = cloud_drift(frame)};
    strip.classic = frame->run->rules.mode == MODE_CLASSIC;
    strip.top = strip.transform.origin.y + list->frame.clip.top / strip.transform.scale;

    original_draw_sky(list, strip.transform, &visible);
    draw_clouds(&strip);
    draw_ground(&strip);
    for (int i = FIRST_IN_VIEW; i < BLOCKS_DRAWN; i++)
        add_props(&strip, i);
    if (frame->ghost) add_eye(&strip, frame, frame->ghost, 90);
    add_eye(&strip, frame, frame->run, 255);
    draw_discs(list, strip.discs, strip.disc_count);
    if (!frame->hide_hud) draw_score(&strip, frame->run->state.score);
}
