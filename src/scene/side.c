#include "scene/side.h"

#include "scene/easing.h"
#include "scene/side_backdrop.h"
#include "scene/side_props.h"

enum {
    VIEW_HEIGHT = 300,         // world units, at least
    CLASSIC_VIEW_HEIGHT = 270, // as its jumps are lower
    VIEW_WIDTH = 440,          // at least, so that a narrow window still shows what is coming
    SPARE_BLOCKS = 6,
    VIEW_WIDTH_MOST = (STRETCH_BLOCKS_MOST - SPARE_BLOCKS) * BLOCK_WIDTH,
    VIEW_BOTTOM = 172,
    PATTERN_BLOCKS = 64, // after which the ground's patterns repeat
    CLASSIC_SKY = 2,
};
static const double EYE_ACROSS = 0.24; // of the least width, or of the frame's
static const double SPARE_BELOW = 0.3; // of a tall frame's extra height, the rest being sky

// The kinds in shaders/side/ground.glsl.
enum { GRASSY_GROUND, PURPLE_GROUND, ROLLING_GROUND };

static Lens lens_for(const Camera *camera, const Shot *shot) {
    double least = shot->run->rules.mode == MODE_CLASSIC ? CLASSIC_VIEW_HEIGHT : VIEW_HEIGHT;
    double scale = fmin(shot->height / least, (double)shot->width / VIEW_WIDTH);
    scale = fmax(scale, (double)shot->width / VIEW_WIDTH_MOST);
    double height = shot->height / scale, spare = height - least;
    Point at = camera_at(camera, shot->alpha);
    double bottom = VIEW_BOTTOM + spare * SPARE_BELOW + at.y * saturate(1 - spare / 100);
    return (Lens){{at.x - EYE_ACROSS * shot->width / scale, bottom - height}, scale};
}

static void draw_ground(const Stretch *stretch, Lens lens, DrawList *list) {
    for (int i = 1; i + 1 < stretch->count; i++) {
        const Block *block = &stretch->blocks[i];
        int64_t index = stretch->first + i;
        if (!block->solid) continue;
        draw_instance(
            list, SHAPE_SIDE_GROUND, 1,
            (Instance){.place = {lens_x(lens, block_left(index)), lens_y(lens, block->top),
                                 lens_y(lens, stretch_top(stretch, i - 1)),
                                 lens_y(lens, stretch_top(stretch, i + 1))},
                       .form = {side_scroll(lens), (float)(index % PATTERN_BLOCKS)},
                       .style = {block->purple    ? PURPLE_GROUND
                                 : block->rolling ? ROLLING_GROUND
                                                  : GRASSY_GROUND}});
    }
}

static void draw_props(const Stretch *stretch, const Brush *brush) {
    for (int i = 0; i < stretch->count; i++)
        side_draw_scenery(brush, &stretch->blocks[i], stretch->first + i);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < stretch->count; i++)
            if (stretch->blocks[i].cloud)
                side_draw_platform(brush, &stretch->blocks[i], stretch->first + i, pass == 0);
    for (int i = 0; i < stretch->count; i++) {
        const Block *block = &stretch->blocks[i];
        if (block->plant.present) side_draw_plant(brush, &block->plant);
        for (int coin = 0; coin < block->coin_count; coin++)
            side_draw_coin(brush, block->coins[coin]);
    }
}

// The shadow shows where the eye will land, and lights up while a press would make a bounce.
static void draw_shadow(const Shot *shot, const Brush *brush, Point eye) {
    Block under = shot_block(shot, block_at(eye.x));
    bool on_cloud = under.cloud && eye.y <= under.cloud_top;
    double top = on_cloud ? under.cloud_top : under.top;
    if ((!under.solid && !on_cloud) || eye.y > top + 1) return;
    Brush at = brush_at(brush, eye.x, top + 2);
    float near = saturate(1 - (top - eye.y) / 130);
    if (sim_bounce_ready(&shot->run->state, &shot->run->rules))
        blob_draw(&at, (Blob){0, 0, 13, 2.6f, PAINT_CREAM, .blur = 1.5f, .transparency = 0.1f});
    else
        blob_draw(&at, (Blob){0, 0, 4 + 5 * near, 1.8f, PAINT_INK, .blur = 1.5f,
                              .transparency = 0.92f - 0.2f * near});
}

static void draw_particles(const Bursts *bursts, const Shot *shot, const Brush *brush) {
    Particle particles[PARTICLES_MOST];
    int count = bursts_particles(bursts, shot, particles);
    for (const Particle *p = particles; p < particles + count; p++) {
        Brush at = brush_at(brush, p->at.x, p->at.y);
        blob_draw(&at, (Blob){0, 0, p->radius, 0, p->paint, .corner = p->square ? 0.4f : 0,
                              .angle = p->angle, .transparency = 1 - p->opacity});
    }
}

static void draw_eyes(const Eye *eye, const Shot *shot, Lens lens, DrawList *list) {
    if (shot->ghost) {
        Point at = shot_eye(shot, shot->ghost);
        eye_draw_ghost(shot->ghost, lens_x(lens, at.x), lens_y(lens, at.y), lens.scale, list);
    }
    Point at = shot_eye(shot, shot->run);
    double afloat = fmin(at.y, WORLD_FLOOR + EYE_RADIUS / 2.0);
    eye_draw(eye, shot, lens_x(lens, at.x), lens_y(lens, afloat), lens.scale, list);
}

void side_draw(const Effects *effects, const Shot *shot, DrawList *list) {
    Lens lens = lens_for(&effects->camera, shot);
    Mode mode = shot->run->rules.mode;
    list->frame.scale = (float)lens.scale;
    list->frame.horizon = lens_y(lens, 0);
    if (mode == MODE_CLASSIC) list->frame.stage = CLASSIC_SKY;

    Stretch stretch;
    stretch_fill(&stretch, shot, (int64_t)floor(lens.origin.x / BLOCK_WIDTH) - 2,
                 (int)(shot->width / lens.scale / BLOCK_WIDTH) + SPARE_BLOCKS);

    float bands_lit = mode == MODE_JOURNEY ? list->frame.stage + 1 : STAGE_COUNT;
    side_draw_backdrop(list, lens, &stretch, bands_lit, shot_seconds(shot));
    draw_ground(&stretch, lens, list);
    Brush brush = {.list = list, .lens = lens};
    side_draw_stars(&brush);
    side_draw_ripples(&brush);
    draw_props(&stretch, &brush);
    draw_shadow(shot, &brush, shot_eye(shot, shot->run));
    draw_particles(&effects->bursts, shot, &brush);
    draw_eyes(&effects->eye, shot, lens, list);
}
