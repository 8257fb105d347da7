#include "game/view/side/side.h"

#include "game/view/common/easing.h"
#include "game/view/common/visible_blocks.h"
#include "game/view/side/backdrop.h"
#include "game/view/side/ground.h"
#include "game/view/side/props.h"

enum {
    VIEW_HEIGHT = 300,         // world units, at least
    CLASSIC_VIEW_HEIGHT = 270, // as its jumps are lower
    VIEW_WIDTH = 440,          // at least, so that a narrow window still shows what is coming
    SPARE_BLOCKS = 6,
    MAX_VIEW_WIDTH = (MAX_VISIBLE_BLOCKS - SPARE_BLOCKS) * BLOCK_WIDTH,
    VIEW_BOTTOM = 172,
    CLASSIC_SCENERY = 0, // Classic has no stages. It has the meadow,
    CLASSIC_PALETTE = 2, // at noon
};
static const double EYE_ACROSS = 0.24; // the eye's place, as a share of the frame's width
static const double SPARE_BELOW = 0.3; // of a tall frame's extra height, the rest being sky
static const double BACKDROP_FOLLOW =
    0.06; // it is far away, so it barely moves as the camera rises

// `follow` is the share of the camera's rise that it goes along with.
static ViewTransform transform_for(const Camera *camera, const FrameInput *frame, double follow) {
    double min = frame->run->rules.mode == MODE_CLASSIC ? CLASSIC_VIEW_HEIGHT : VIEW_HEIGHT;
    double scale = fmin(frame->height / min, (double)frame->width / VIEW_WIDTH);
    scale = fmax(scale, (double)frame->width / MAX_VIEW_WIDTH);
    double height = frame->height / scale, spare = height - min;
    Point at = camera_at(camera, frame->alpha);
    double rise = -fmin(at.y * saturate(1 - spare / 100), at.y + spare);
    double bottom = VIEW_BOTTOM + spare * SPARE_BELOW - follow * rise;
    return (ViewTransform){{at.x - EYE_ACROSS * frame->width / scale, bottom - height}, scale};
}

static void draw_props(const VisibleBlocks *visible, const Brush *brush) {
    for (int i = 0; i < visible->count; i++)
        side_draw_scenery(brush, &visible->blocks[i], visible->first + i);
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
        blob_draw_particle(&at, p);
    }
}

// The dots all come first, so that they and the eyes are one draw call each.
static void draw_ghosts(const FrameInput *frame, ViewTransform transform, DrawList *list) {
    for (int dots = 1; dots >= 0; dots--)
        for (int i = 0; i < frame->rivals.count; i++) {
            const Run *ghost = ghost_showing(frame->rivals.ghosts[i]);
            if (!ghost) continue;
            vec2s foot = to_pixel(transform, frame_eye(frame, ghost));
            if (dots)
                eye_draw_ghost_dot(frame, ghost, foot, list);
            else
                eye_draw_ghost(ghost, foot, list);
        }
}

static void draw_eye(const Eye *eye, const FrameInput *frame, ViewTransform transform,
                     DrawList *list) {
    Point at = frame_eye(frame, frame->run);
    at.y = fmin(at.y, WORLD_FLOOR + EYE_RADIUS / 2.0); // in the water, it floats
    eye_draw(eye, frame, to_pixel(transform, at), 1, list);
}

void side_draw(const Effects *effects, const FrameInput *frame, FrameUniforms uniforms,
               DrawList *list) {
    ViewTransform transform = transform_for(&effects->camera, frame, 1);
    Mode mode = frame->run->rules.mode;
    uniforms.scale = (float)transform.scale;
    uniforms.horizon = to_pixel(transform, (Point){0}).y;
    float stage = mode == MODE_CLASSIC ? CLASSIC_SCENERY : uniforms.stage;
    double seconds = frame_scenery_seconds(frame);
    if (mode == MODE_CLASSIC) uniforms.stage = CLASSIC_PALETTE;
    frame_begin(list, uniforms);
    list->background = color_hex(0);

    VisibleBlocks visible;
    visible_fill(&visible, frame, (int64_t)floor(transform.origin.x / BLOCK_WIDTH) - 2,
                 (int)(frame->width / transform.scale / BLOCK_WIDTH) + SPARE_BLOCKS);

    for (int i = 0; i < visible.count && mode == MODE_CLASSIC; i++)
        visible.blocks[i].stage = CLASSIC_PALETTE;

    Brush brush = {list, transform, .frame = &uniforms};
    side_draw_sky(&brush, frame->backdrop);
    ViewTransform distant = transform_for(&effects->camera, frame, BACKDROP_FOLLOW);
    if (mode == MODE_COURSE) // it has the view that its stage begins with in a journey
        distant.origin.x += floorf(stage) * JOURNEY_STAGE_BLOCKS * BLOCK_WIDTH;
    side_draw_backdrop(&(Brush){list, distant, .frame = &uniforms}, stage, seconds);
    side_draw_ground(&brush, &visible);
    side_draw_water(&brush, seconds);
    side_draw_weather(&brush, stage, seconds);
    draw_props(&visible, &brush);
    draw_shadow(frame, &brush, frame_eye(frame, frame->run));
    draw_particles(&effects->bursts, frame, &brush);
    draw_ghosts(frame, transform, list);
    draw_eye(&effects->eye, frame, transform, list);
}

vec2s side_pixel(const Effects *effects, const FrameInput *frame, Point point) {
    return to_pixel(transform_for(&effects->camera, frame, 1), point);
}
