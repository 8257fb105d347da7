#include "game/view/side/side_backdrop.h"

#include "engine/base/random.h"
#include "game/view/common/easing.h"

enum { STAGES = 5, DUSK = 4, STAR_COUNT = 36 };

typedef struct {
    vec2s at;
    float bands_lit;
} RainbowParams;

typedef struct {
    vec2s at;
    int layer;
} HillsParams;

typedef struct {
    vec2s at;
    float size;
    vec3s puffs;
    float opacity;
} CloudParams;

static const Shape SKY = {"side/sky.glsl", PARAMS(Position, at)};
static const Shape RAINBOW = {"side/rainbow.glsl", PARAMS(RainbowParams, at, bands_lit)};
static const Shape HILLS = {"side/hills.glsl", PARAMS(HillsParams, at, layer)};
static const Shape SUN = {"side/sun.glsl", PARAMS(Position, at)};
static const Shape CLOUD = {"side/cloud.glsl", PARAMS(CloudParams, at, size, puffs, opacity)};
static const Shape WATER = {"side/water.glsl", PARAMS(Position, at)};

static const double HILL_PARALLAX[HILL_LAYERS] = {0.05, 0.15, 0.35};

typedef struct {
    double parallax, drift; // drift in world units a second
    double spacing;
    float half_width, opacity;
    float low; // the y of the lowest; they go up from there to the top of the frame
} CloudLayer;

static const CloudLayer CLOUD_LAYERS[] = {
    {0.06, 2, 150, 24, 0.6f, -22},
    {0.16, 5, 270, 46, 0.92f, -48},
};

// The pixel of (0, 0) in a layer that scrolls at a share of the world's speed.
static vec2s layer_origin(const Brush *brush, double parallax) {
    double x = brush->transform.origin.x * parallax;
    x -= SKYLINE_PERIOD * floor(x / SKYLINE_PERIOD);
    return (vec2s){{(float)(-x * brush->transform.scale), brush->frame->horizon}};
}

// It crosses the sky as the stages go by, and is the moon by the last.
static void draw_sun(const Brush *brush) {
    static const float PLACES[STAGES + 1][2] = {{0.13f, -42}, {0.2f, -66}, {0.3f, -84},
                                                {0.86f, -76}, {0.9f, -62}, {0.13f, -42}};
    const FrameUniforms *frame = brush->frame;
    int stage = (int)frame->stage;
    float share = (float)ease(frame->stage - stage);
    vec2s at = {
        {between(PLACES[stage][0], PLACES[stage + 1][0], share) * frame->size.x,
         frame->horizon + between(PLACES[stage][1], PLACES[stage + 1][1], share) * frame->scale}};
    draw_shape(brush->list, &SUN, &(Position){at});
}

static void draw_clouds(const Brush *brush, const CloudLayer *layer, double seconds) {
    ViewTransform transform = brush->transform;
    double left =
        transform.origin.x * layer->parallax + layer->drift * seconds * brush->frame->motion;
    double width = brush->list->width / transform.scale,
           headroom = layer->low - transform.origin.y - 30;
    double spacing = layer->spacing * fmin(1, 150 / fmax(headroom, 1)); // a tall sky holds more
    double reach = 1.5 * layer->half_width;
    for (int64_t i = (int64_t)floor((left - reach) / spacing) - 1;
         i * spacing < left + width + reach; i++) {
        uint64_t own = random_bits((uint64_t)layer->spacing, (uint64_t)i);
        double x = (i + random_between(own, 0, 0, 0.6f)) * spacing - left;
        double height = fmod(fabs(i * 0.618), 1); // evenly spread, and never two alike in a row
        vec2s at =
            to_pixel(transform, (Point){transform.origin.x + x, layer->low - height * headroom});
        vec3s puffs = {{random_between(own, 2, 0, 1), random_between(own, 3, 0, 1),
                        random_between(own, 4, 0, 1)}};
        draw_shape(brush->list, &CLOUD,
                   &(CloudParams){at, layer->half_width * random_between(own, 1, 0.75f, 1.25f),
                                  puffs, layer->opacity});
    }
}

// High contrast needs a dark sky, which a backdrop may not be.
void side_draw_sky(const Brush *brush, const Shape *backdrop) {
    draw_shape(brush->list, backdrop && !brush->frame->contrast ? backdrop : &SKY,
               &(Position){layer_origin(brush, 0)});
}

void side_draw_backdrop(const Brush *brush, float bands_lit, double seconds) {
    draw_shape(brush->list, &RAINBOW, &(RainbowParams){layer_origin(brush, 0), bands_lit});
    for (int layer = 0; layer < HILL_LAYERS; layer++)
        draw_shape(brush->list, &HILLS,
                   &(HillsParams){layer_origin(brush, HILL_PARALLAX[layer]), layer});
    draw_sun(brush);
    for (size_t i = 0; i < sizeof CLOUD_LAYERS / sizeof *CLOUD_LAYERS; i++)
        draw_clouds(brush, &CLOUD_LAYERS[i], seconds);
}

void side_draw_stars(const Brush *brush) {
    enum { LOWEST = -35 };
    const FrameUniforms *frame = brush->frame;
    float dusk = saturate(1 - fabsf(frame->stage - DUSK)) * (1 - frame->contrast);
    Brush sky = brush_at(brush, brush->transform.origin.x, LOWEST);
    for (uint64_t i = 0; dusk > 0 && i < STAR_COUNT; i++) {
        uint64_t own = random_bits(DUSK, i);
        float height = sqrtf(random_between(own, 0, 0, 1));
        float twinkle = 0.7f + 0.3f * sinf(2 * frame->time * frame->motion + i);
        blob_draw(&sky, (Blob){(i + 0.5f) / STAR_COUNT * frame->size.x / frame->scale,
                               height * (float)(brush->transform.origin.y - LOWEST),
                               random_between(own, 1, 0.5f, 1.2f), 0, PAINT_CREAM, .corner = 0.3f,
                               .angle = 0.785f, .transparency = 1 - dusk * twinkle * height});
    }
}

// Glints that come and go, so that the water is seen to pass.
static void draw_ripples(const Brush *brush) {
    enum { SPACING = 26, SHALLOWEST = 155 };
    const FrameUniforms *frame = brush->frame;
    double bottom = brush->transform.origin.y + frame->size.y / frame->scale;
    int64_t first = (int64_t)floor(brush->transform.origin.x / SPACING) - 1;
    for (int64_t i = first; i < first + frame->size.x / frame->scale / SPACING + 3; i++) {
        uint64_t own = random_bits(SPACING, (uint64_t)i);
        Brush at =
            brush_at(brush, (double)i * SPACING, between(SHALLOWEST, bottom, random_high(own)));
        float swell = 0.5f + 0.5f * sinf(1.5f * frame->time * frame->motion + (float)(own % 7));
        blob_draw(&at, (Blob){0, 0, 3 + 6 * swell, 0.7f, PAINT_FOAM,
                              .transparency = 0.9f - 0.45f * swell});
    }
}

void side_draw_water(const Brush *brush) {
    draw_shape(brush->list, &WATER, &(Position){layer_origin(brush, 1)});
    draw_ripples(brush);
}
