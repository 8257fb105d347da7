#include "game/view/side/sky.h"

#include "engine/base/random.h"
#include "game/view/common/easing.h"

#include <cglm/struct.h>

typedef struct {
    vec2s at;
    float size;
} SunParams;

typedef struct {
    vec2s at;
    float size, opacity;
} RainbowParams;

typedef struct {
    vec2s at, size;
    vec3s puffs;
    float haze;
} CloudParams;

static const Shape SUN = {"side/sun.glsl", PARAMS(SunParams, at, size)};
static const Shape RAINBOW = {"side/rainbow.glsl", PARAMS(RainbowParams, at, size, opacity)};
static const Shape CLOUD = {"side/cloud.glsl", PARAMS(CloudParams, at, size, puffs, haze)};

typedef struct {
    double parallax, drift; // drift in world units a second
    double spacing;
    float half_width, haze;
    float low; // the y of the lowest; they go up from there to the top of the frame
} CloudLayer;

static const CloudLayer CLOUD_LAYERS[] = {
    {0.01, 2, 190, 22, 0.4f, -22},
    {0.025, 4, 300, 42, 0.06f, -48},
};

static float row_of(const Brush *brush, double y) {
    return to_pixel(brush->transform, (Point){0, y}).y;
}

// They twinkle in steps, since each size is cut once and then reused.
static void draw_stars(const Brush *brush, float strength) {
    enum { STAR_COUNT = 28, STAR_SEED = 4, LOWEST = -35, SIZE_STEPS = 12 };
    static const float LARGEST = 0.07f; // of the sun's size
    const FrameUniforms *frame = brush->frame;
    float lowest = row_of(brush, LOWEST);
    for (uint64_t i = 0; strength > 0 && i < STAR_COUNT; i++) {
        uint64_t bits = random_bits(STAR_SEED, i);
        float height = sqrtf(random_between(bits, 0, 0, 1));
        float twinkle = 0.85f + 0.15f * sinf(2 * frame->time * frame->motion + i);
        float size = strength * twinkle * height * random_between(bits, 1, 0.5f, 1);
        vec2s at = {{(i + 0.5f) / STAR_COUNT * frame->size.x, lowest * (1 - height)}};
        draw_shape(brush->list, &SUN,
                   &(SunParams){at, LARGEST * ceilf(size * SIZE_STEPS + 0.01f) / SIZE_STEPS});
    }
}

// Between two rainbows it grows or shrinks. Otherwise it fades in or out.
static void draw_rainbow(const Brush *brush, float from, float to, float share) {
    float size = from > 0 && to > 0 ? (float)between(from, to, share) : fmaxf(from, to);
    float opacity = (float)between(from > 0, to > 0, share);
    if (opacity > 0)
        draw_shape(brush->list, &RAINBOW, &(RainbowParams){{{0, row_of(brush, 0)}}, size, opacity});
}

static void draw_clouds(const Brush *brush, const CloudLayer *layer, vec2s size, double seconds) {
    ViewTransform transform = brush->transform;
    double left =
        transform.origin.x * layer->parallax + layer->drift * seconds * brush->frame->motion;
    double width = brush->list->width / transform.scale,
           headroom = layer->low - transform.origin.y - 30;
    double spacing = layer->spacing * fmin(1, 150 / fmax(headroom, 1)); // a tall sky holds more
    double reach = 1.5 * layer->half_width * size.x;
    for (int64_t i = (int64_t)floor((left - reach) / spacing) - 1;
         i * spacing < left + width + reach; i++) {
        uint64_t bits = random_bits((uint64_t)layer->spacing, (uint64_t)i);
        double x = (i + random_between(bits, 0, 0, 0.6f)) * spacing - left;
        double height = fmod(fabs(i * 0.618), 1); // evenly spread, and never two alike in a row
        vec2s at =
            to_pixel(transform, (Point){transform.origin.x + x, layer->low - height * headroom});
        vec3s puffs = {{random_between(bits, 2, 0, 1), random_between(bits, 3, 0, 1),
                        random_between(bits, 4, 0, 1)}};
        float scale = layer->half_width * random_between(bits, 1, 0.75f, 1.25f);
        draw_shape(brush->list, &CLOUD,
                   &(CloudParams){at, glms_vec2_scale(size, scale), puffs, layer->haze});
    }
}

void sky_draw(const Brush *brush, const SkyScenery *from, const SkyScenery *to, float share,
              double seconds) {
    const FrameUniforms *frame = brush->frame;
    vec2s sun = glms_vec2_lerp(from->sun, to->sun, share);
    draw_stars(brush, (float)between(from->stars, to->stars, share) * (1 - frame->contrast));
    draw_shape(brush->list, &SUN, &(SunParams){{{sun.x * frame->size.x, row_of(brush, sun.y)}}, 1});
    draw_rainbow(brush, from->rainbow, to->rainbow, share);
    for (size_t i = 0; i < sizeof CLOUD_LAYERS / sizeof *CLOUD_LAYERS; i++)
        draw_clouds(brush, &CLOUD_LAYERS[i],
                    glms_vec2_lerp(from->cloud_size, to->cloud_size, share), seconds);
}
