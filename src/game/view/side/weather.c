#include "game/view/side/weather.h"

#include "engine/base/random.h"

#include <cglm/common.h>

enum { USUAL_AREA = 533 * 275, MAX_WEATHER_PARTICLES = 120, MARGIN = 20 }; // world units
static const double PARALLAX = 0.5;

static double wrap(double value, double period) {
    return value - period * floor(value / period);
}

static void draw_wings(const Brush *at, Blob wing, float lift) {
    for (int side = -1; side <= 1; side += 2) {
        wing.x = (float)side * 0.85f * wing.half_width * cosf(lift);
        wing.y = -0.85f * wing.half_width * sinf(lift);
        wing.angle = (float)-side * lift;
        blob_draw(at, wing);
    }
}

// Nearer particles are larger and faster.
static void draw_particle(const Brush *at, const Weather *weather, float nearness, float phase,
                          float strength) {
    Blob blob = weather->particle;
    blob.half_width *= nearness;
    blob.half_height *= nearness;
    blob.transparency = 1 - (1 - blob.transparency) * strength;
    if (weather->spin > 0) blob.angle = weather->spin * at->frame->time + phase;
    if (weather->flap > 0)
        draw_wings(at, blob, 0.55f + 0.5f * sinf(weather->flap * at->frame->time + phase));
    else
        blob_draw(at, blob);
}

void weather_draw(const Brush *brush, const Weather *weather, float strength, double seconds) {
    const FrameUniforms *frame = brush->frame;
    if (frame->motion == 0 || frame->contrast > 0 || strength <= 0) return;
    Point corner = brush->transform.origin;
    double width = frame->size.x / frame->scale + 2 * MARGIN;
    double height = frame->size.y / frame->scale + 2 * MARGIN;
    double count = fmin(weather->count * width * height / USUAL_AREA, MAX_WEATHER_PARTICLES);
    for (int i = 0; i < count; i++) {
        uint64_t bits = random_bits((uint64_t)weather->count, (uint64_t)i);
        float nearness = random_between(bits, 0, 0.6f, 1.1f);
        float phase = random_between(bits, 1, 0, 2 * GLM_PIf);
        double x = random_between(bits, 2, 0, 1) * width +
                   nearness * (weather->velocity.x * seconds - PARALLAX * corner.x) +
                   weather->wander * sinf(1.1f * frame->time + phase);
        double y = random_between(bits, 3, 0, 1) * height +
                   nearness * weather->velocity.y * seconds - corner.y +
                   weather->wander * sinf(1.7f * frame->time + 2 * phase) / 2;
        Brush at = brush_at(brush, corner.x + wrap(x, width) - MARGIN,
                            corner.y + wrap(y, height) - MARGIN);
        if (at.origin.y < WORLD_FLOOR) draw_particle(&at, weather, nearness, phase, strength);
    }
}
