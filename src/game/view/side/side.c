#include "game/view/side/side.h"

#include "game/view/common/easing.h"
#include "game/view/side/side_backdrop.h"
#include "game/view/side/side_props.h"

enum {
    VIEW_HEIGHT = 300,         // world units, at least
    CLASSIC_VIEW_HEIGHT = 270, // as its jumps are lower
    VIEW_WIDTH = 440,          // at least, so that a narrow window still shows what is coming
    SPARE_BLOCKS = 6,
    MAX_VIEW_WIDTH = (MAX_VISIBLE_BLOCKS - SPARE_BLOCKS) * BLOCK_WIDTH,
    VIEW_BOTTOM = 172,
    PATTERN_BLOCKS = 64, // after which the ground's patterns repeat
    CLASSIC_SKY = 2,
};
static const double EYE_ACROSS = 0.24; // of the least width, or of the frame's
static const double SPARE_BELOW = 0.3; // of a tall frame's extra height, the rest being sky

// The kinds in shaders/side/ground.glsl.
enum { GRASSY_GROUND, PURPLE_GROUND, ROLLING_GROUND };

static ViewTransform transform_for(const Camera *camera, const FrameInput *frame) {
    double min = frame->run->rules.mode == MODE_CLASSIC ? CLASSIC_VIEW_HEIGHT : VIEW_HEIGHT;
    double scale = fmin(frame->height / min, (double)frame->width / VIEW_WIDTH);
    scale = fmax(scale, (double)frame->width / MAX_VIEW_WIDTH);
    double height = frame->height / scale, spare = height - min;
    Point at = camera_at(camera, frame->alpha);
    double bottom = VIEW_BOTTOM + spare * SPARE_BELOW + at.y * saturate(1 - spare / 100);
    return (ViewTransform){{at.x - EYE_ACROSS * frame->width / scale, bottom - height}, scale};
}

static void draw_ground(const VisibleBlocks *visible, ViewTransform transform, DrawList *list) {
    for (int i = 1; i + 1 < visible->count; i++) {
        const Block *block = &visible->blocks[i];
        int64_t index = visible->first + i;
        if (!block->solid) continue;
        draw_instance(list, SHAPE_SIDE_GROUND, 1,
                      (Instance){.place = {pixel_x(transform, block_left(index)),
                                           pixel_y(transform, block->top),
                                           pixel_y(transform, visible_top(visible, i - 1)),
                                           pixel_y(transform, visible_top(visible, i + 1))},
                                 .form = {side_scroll(transform), (float)(index % PATTERN_BLOCKS)},
                                 .style = {block->purple    ? PURPLE_GROUND
                                           : block->rolling ? ROLLING_GROUND
                                                            : GRASSY_GROUND}});
    }
}

static void draw_props(const VisibleBlocks *visible, const Brush *brush) {
    for (int i = 0; i < visible->count; i++)
        side_draw_scenery(brush, &visible->blocks[i], visible->first + i);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < visible->count; i++)
            if (visible->blocks[i].cloud)
                side_draw_platform(brush, &visible->blocks[i], visible->first + i, pass == 0);
    for (int i = 0; i < visible->count; i++) {
        const Block *block = &visible->blocks[i];
        if (block->plant.present) side_draw_plant(brush, &block->plant);
        for (int coin = 0; coin < block->coin_count; coin++)
            side_draw_coin(brush, block->coins[coin]);
    }
}

// The shadow shows where the eye will land, and lights up while a press would make a bounce.
static void draw_shadow(const FrameInput *frame, const Brush *brush, Point eye) {
    Block under = frame_block(frame, block_at(eye.x));
    bool on_cloud = under.cloud && eye.y <= under.cloud_top;
    double top = on_cloud ? under.cloud_top : under.top;
    if ((!under.solid && !on_cloud) || eye.y > top + 1) return;
    Brush at = brush_at(brush, eye.x, top + 2);
    float near = saturate(1 - (top - eye.y) / 130);
    if (sim_bounce_ready(&frame->run->state, &frame->run->rules))
        blob_draw(&at, (Blob){0, 0, 13, 2.6f, PAINT_CREAM, .blur = 1.5f, .transparency = 0.1f});
    else
        blob_draw(&at, (Blob){0, 0, 4 + 5 * near, 1.8f, PAINT_INK, .blur = 1.5f,
                              .transparency = 0.92f - 0.2f * near});
}

static void draw_particles(const Bursts *bursts, const FrameInput *frame, const Brush *brush) {
    Particle particles[MAX_PARTICLES];
    int count = bursts_particles(bursts, frame, particles);
    for (const Particle *p = particles; p < particles + count; p++) {
        Brush at = brush_at(brush, p->at.x, p->at.y);
        blob_draw(&at, (Blob){0, 0, p->radius, 0, p->paint, .corner = p->square ? 0.4f : 0,
                              .angle = p->angle, .transparency = 1 - p->opacity});
    }
}

static void draw_eyes(const Eye *eye, const FrameInput *frame, ViewTransform transform,
                      DrawList *list) {
    if (frame->ghost) {
        Point at = frame_eye(frame, frame->ghost);
        eye_draw_ghost(frame->ghost, pixel_x(transform, at.x), pixel_y(transform, at.y),
                       transform.scale, list);
    }
    Point at = frame_eye(frame, frame->run);
    double afloat = fmin(at.y, WORLD_FLOOR + EYE_RADIUS / 2.0);
    eye_draw(eye, frame, pixel_x(transform, at.x), pixel_y(transform, afloat), transform.scale,
             list);
}

void side_draw(const Effects *effects, const FrameInput *frame, DrawList *list) {
    ViewTransform transform = transform_for(&effects->camera, frame);
    Mode mode = frame->run->rules.mode;
    list->frame.scale = (float)transform.scale;
    list->frame.horizon = pixel_y(transform, 0);
    if (mode == MODE_CLASSIC) list->frame.stage = CLASSIC_SKY;

    VisibleBlocks visible;
    visible_fill(&visible, frame, (int64_t)floor(transform.origin.x / BLOCK_WIDTH) - 2,
                 (int)(frame->width / transform.scale / BLOCK_WIDTH) + SPARE_BLOCKS);

    float bands_lit = mode == MODE_JOURNEY ? list->frame.stage + 1 : STAGE_COUNT;
    side_draw_backdrop(list, transform, &visible, bands_lit, frame_seconds(frame));
    draw_ground(&visible, transform, list);
    Brush brush = {.list = list, .transform = transform};
    side_draw_stars(&brush);
    side_draw_ripples(&brush);
    draw_props(&visible, &brush);
    draw_shadow(frame, &brush, frame_eye(frame, frame->run));
    draw_particles(&effects->bursts, frame, &brush);
    draw_eyes(&effects->eye, frame, transform, list);
}
