#include "game/view/side/cutout.h"

#include "engine/base/random.h"

#include <cglm/struct.h>

enum { MAX_REACH = 130, WIDE_FRAME = 720 };             // world units
static const float MIST_Y = 30, MIST_PER_UNIT = 0.002f; // haze thickens towards the ground
static const float SPIN_RATE = 0.5f, BOB_RATE = 0.6f, BOB_HEIGHT = 2.5f;

typedef struct {
    vec2s at, half_size;
    float corner, angle, taper, cut;
    vec2s haze;
    Tint tint;
    int stage;
} CutoutParams;

static const Shape CUTOUT = {"side/cutout.glsl", PARAMS(CutoutParams, at, half_size, corner, angle,
                                                        taper, cut, haze, tint, stage)};

static void draw_part(const Brush *foot, CutoutPart part, const CutoutRow *row, float size) {
    Point at = {foot->origin.x + part.x * size, foot->origin.y + part.y * size};
    if (at.y - fmaxf(part.half_width, part.half_height) * size > WORLD_FLOOR) return;
    float mist = row->altitude > 0 ? 0 : MIST_PER_UNIT;
    draw_shape(foot->list, &CUTOUT,
               &(CutoutParams){to_pixel(foot->transform, at),
                               {{part.half_width * size, part.half_height * size}},
                               part.corner * size,
                               part.angle,
                               part.taper,
                               part.cut,
                               {{row->haze + mist * (row->y + part.y * size - MIST_Y), mist}},
                               part.tint,
                               (int)foot->frame->stage});
}

static CutoutPart spun(CutoutPart part, vec2s hub, float angle) {
    vec2s offset = glms_vec2_rotate((vec2s){{part.x - hub.x, part.y - hub.y}}, angle);
    part.x = hub.x + offset.x;
    part.y = hub.y + offset.y;
    part.angle += angle;
    return part;
}

static CutoutPart mirror(CutoutPart part) {
    part.x = -part.x;
    part.angle = -part.angle;
    return part;
}

static void draw_cutout(const Brush *foot, const CutoutRow *row, float size, bool flipped) {
    const Cutout *cutout = row->cutout;
    float spin = GLM_PI_4f + SPIN_RATE * foot->frame->time * foot->frame->motion;
    for (int i = 0; i < cutout->count; i++) {
        CutoutPart part = cutout->parts[i];
        if (part.spins) part = spun(part, cutout->hub, spin);
        if (!flipped || part.mirrored) draw_part(foot, part, row, size);
        if (flipped || part.mirrored) draw_part(foot, mirror(part), row, size);
    }
}

// A very wide frame spreads the copies out, so that it has no more parts than the renderer cuts.
void cutout_draw_row(const Brush *brush, const CutoutRow *row, double drop) {
    const FrameUniforms *frame = brush->frame;
    double width = frame->size.x / frame->scale, frame_left = brush->transform.origin.x;
    double spacing = row->spacing * fmax(1, width / WIDE_FRAME);
    double left = frame_left * row->parallax - row->x;
    for (int64_t i = (int64_t)floor((left - MAX_REACH) / spacing);
         (double)(i - 1) * spacing < left + width + MAX_REACH; i++) {
        uint64_t bits = random_bits((uint64_t)row->spacing, (uint64_t)i);
        double x =
            ((double)i + row->variety * random_between(bits, 0, -0.4f, 0.4f)) * spacing - left;
        float size = row->size * (1 + row->variety * random_between(bits, 1, -0.25f, 0.25f));
        if (x < -MAX_REACH * size || x > width + MAX_REACH * size) continue;
        double y = row->y + drop - row->altitude * random_between(bits, 2, 0, 1);
        if (row->altitude > 0)
            y += BOB_HEIGHT * frame->motion * sinf(BOB_RATE * frame->time + (float)(bits % 7));
        Brush foot = brush_at(brush, frame_left + x, y);
        draw_cutout(&foot, row, size, row->variety > 0.5f && bits & 1);
    }
}
