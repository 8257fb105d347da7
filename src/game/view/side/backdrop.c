#include "game/view/side/backdrop.h"

#include "engine/base/random.h"
#include "game/view/common/easing.h"
#include "game/view/side/sky.h"

typedef struct {
    vec2s at;
    int stage, layer;
} HillsParams;

typedef struct {
    vec2s at;
    float deepest;
} WaterParams;

static const Shape SKY = {"side/sky.glsl", PARAMS(Position, at)};
static const Shape HILLS = {"side/hills.glsl", PARAMS(HillsParams, at, stage, layer)};
static const Shape WATER = {"side/water.glsl", PARAMS(WaterParams, at, deepest)};

static const double HILL_PARALLAX[HILL_LAYERS] = {0.018, 0.03, 0.3};
static const double WAVE_SPEED = 9, WAVE_PERIOD = 80; // world units a second, and world units
static const float WATER_SHARE = 0.22f, MIN_WATER_DEPTH = 60; // of the frame, and in world units

// At a change of stage the old horizon sinks as the new one rises. Cutouts go first and come last,
// so that two landmarks do not crowd each other.
static const double FULL_DROP = 280; // world units; it takes any horizon under the water
static const double HILL_DROP_POWER = 3, CUTOUT_DROP_POWER = 1.6;

typedef struct {
    int stage;
    double sunk; // from 0 to 1
} Horizon;

typedef struct {
    Horizon items[2];
    int count;
} Horizons;

static int next_stage(float stage) {
    return ((int)stage + 1) % STAGE_COUNT;
}

// With reduced motion nothing slides, and the horizons are swapped half-way.
static Horizons horizons_at(float stage, bool slide) {
    double share = stage - floorf(stage);
    if (share == 0 || !slide)
        return (Horizons){{{share < 0.5 ? (int)stage : next_stage(stage)}}, 1};
    return (Horizons){{{(int)stage, share}, {next_stage(stage), 1 - share}}, 2};
}

// The pixel of (0, 0) in a layer that has scrolled by `x`.
static vec2s layer_origin(const Brush *brush, double x, double drop) {
    x -= SKYLINE_PERIOD * floor(x / SKYLINE_PERIOD);
    return to_pixel(brush->transform, (Point){brush->transform.origin.x - x, drop});
}

static void draw_hills(const Brush *brush, const Horizons *horizons, int layer) {
    double x = brush->transform.origin.x * HILL_PARALLAX[layer];
    for (const Horizon *h = horizons->items; h < horizons->items + horizons->count; h++)
        draw_shape(brush->list, &HILLS,
                   &(HillsParams){layer_origin(brush, x, FULL_DROP * pow(h->sunk, HILL_DROP_POWER)),
                                  h->stage, layer});
}

static void draw_cutouts(const Brush *brush, const Horizons *horizons) {
    for (int i = 0; i < MAX_CUTOUT_ROWS; i++)
        for (const Horizon *h = horizons->items; h < horizons->items + horizons->count; h++) {
            const CutoutRow *row = &STAGE_SCENERY[h->stage].side.rows[i];
            FrameUniforms frame = *brush->frame;
            if (frame.stage != floorf(frame.stage)) frame.stage = (float)h->stage;
            if (row->cutout)
                cutout_draw_row(&(Brush){brush->list, brush->transform, .frame = &frame}, row,
                                FULL_DROP * pow(h->sunk, CUTOUT_DROP_POWER));
        }
}

// High contrast needs a dark sky, which a backdrop may not be.
void side_draw_sky(const Brush *brush, const Shape *backdrop) {
    draw_shape(brush->list, backdrop && !brush->frame->contrast ? backdrop : &SKY,
               &(Position){layer_origin(brush, 0, 0)});
}

void side_draw_backdrop(const Brush *brush, float stage, double seconds) {
    Horizons horizons = horizons_at(stage, brush->frame->motion > 0);
    sky_draw(brush, &STAGE_SCENERY[(int)stage].side.sky, &STAGE_SCENERY[next_stage(stage)].side.sky,
             (float)ease(stage - floorf(stage)), seconds);
    draw_hills(brush, &horizons, HILLS_FAR);
    draw_hills(brush, &horizons, HILLS_MIDDLE);
    draw_cutouts(brush, &horizons);
    draw_hills(brush, &horizons, HILLS_NEAR);
}

void side_draw_weather(const Brush *brush, float stage, double seconds) {
    float share = stage - floorf(stage);
    weather_draw(brush, &STAGE_SCENERY[(int)stage].side.weather, 1 - share, seconds);
    weather_draw(brush, &STAGE_SCENERY[next_stage(stage)].side.weather, share, seconds);
}

// Glints that come and go, so that the water is seen to pass.
static void draw_ripples(const Brush *brush) {
    enum { SPACING = 34, SHALLOWEST = 155 };
    const FrameUniforms *frame = brush->frame;
    double bottom = brush->transform.origin.y + frame->size.y / frame->scale;
    int64_t first = (int64_t)floor(brush->transform.origin.x / SPACING) - 1;
    for (int64_t i = first; i < first + frame->size.x / frame->scale / SPACING + 3; i++) {
        uint64_t bits = random_bits(SPACING, (uint64_t)i);
        Brush at =
            brush_at(brush, (double)i * SPACING, between(SHALLOWEST, bottom, random_high(bits)));
        float swell = 0.5f + 0.5f * sinf(1.5f * frame->time * frame->motion + (float)(bits % 7));
        blob_draw(&at, (Blob){0, 0, 3 + 6 * swell, 0.7f, PAINT_FOAM,
                              .transparency = 0.9f - 0.45f * swell});
    }
}

// The waves slide and keep their form, so that they are cut only once.
void side_draw_water(const Brush *brush, double seconds) {
    const FrameUniforms *frame = brush->frame;
    double x = fmod(brush->transform.origin.x + WAVE_SPEED * seconds * frame->motion, WAVE_PERIOD);
    float deepest = fmaxf(WATER_SHARE * frame->size.y / frame->scale, MIN_WATER_DEPTH);
    draw_shape(brush->list, &WATER,
               &(WaterParams){layer_origin(brush, x < 0 ? x + WAVE_PERIOD : x, 0), deepest});
    draw_ripples(brush);
}
