#include "game/view/side/side_backdrop.h"

#include "engine/base/random.h"
#include "game/view/common/easing.h"

enum {
    SKYLINE_PERIOD = 48000, // world units: 2400 at the least parallax
    FILL_QUADS = 6,
    RAINBOW_QUADS = 4,
    EDGE_QUADS = 4,
    GROUND_SOLID = 8, // the depth from which a block fills its slot
    STAGES = 5,
    DUSK = 4,
    STAR_COUNT = 36,
};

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

float side_scroll(ViewTransform transform) {
    return (float)(transform.origin.x -
                   SKYLINE_PERIOD * floor(transform.origin.x / SKYLINE_PERIOD));
}

// Columns as wide as a rasteriser's tile fill fastest. Narrower ones hug a small picture's hills.
static void draw_columns(DrawList *list, ViewTransform transform, const VisibleBlocks *visible,
                         float bands_lit) {
    int width = transform.scale > 2 ? 64 : 32;
    for (int x = 0; x < list->frame.width; x += width) {
        double lowest =
            visible_lowest(visible, world_x(transform, x - 1), world_x(transform, x + width + 1));
        draw_instance(
            list, SHAPE_SIDE_BACKDROP_FILL, FILL_QUADS,
            (Instance){.place = {x, ceilf(pixel_y(transform, lowest + GROUND_SOLID)), x + width},
                       .form = {side_scroll(transform), bands_lit}});
    }
    draw_again(list, SHAPE_SIDE_BACKDROP_FILL, SHAPE_SIDE_RAINBOW, RAINBOW_QUADS);
    draw_again(list, SHAPE_SIDE_RAINBOW, SHAPE_SIDE_BACKDROP_EDGE, EDGE_QUADS);
}

// It crosses the sky as the stages go by, and is the moon by the last.
static void draw_sun(DrawList *list, ViewTransform transform) {
    static const float PLACES[STAGES + 1][2] = {{0.13f, -42}, {0.2f, -66}, {0.3f, -84},
                                                {0.86f, -76}, {0.9f, -62}, {0.13f, -42}};
    int stage = (int)list->frame.stage;
    float share = (float)ease(list->frame.stage - stage);
    draw_instance(
        list, SHAPE_SIDE_CLOUD, 1,
        (Instance){
            .place = {between(PLACES[stage][0], PLACES[stage + 1][0], share) * list->frame.width,
                      pixel_y(transform, between(PLACES[stage][1], PLACES[stage + 1][1], share)),
                      38 * transform.scale},
            .color.a = 255,
            .style = {1}});
}

static void draw_clouds(DrawList *list, ViewTransform transform, const CloudLayer *layer,
                        double seconds) {
    double left =
        transform.origin.x * layer->parallax + layer->drift * seconds * list->frame.motion;
    double width = list->frame.width / transform.scale,
           headroom = layer->low - transform.origin.y - 30;
    double spacing = layer->spacing * fmin(1, 150 / fmax(headroom, 1)); // a tall sky holds more
    double reach = 1.5 * layer->half_width;
    for (int64_t i = (int64_t)floor((left - reach) / spacing) - 1;
         i * spacing < left + width + reach; i++) {
        uint64_t own = random_bits((uint64_t)layer->spacing, (uint64_t)i);
        double x = (i + random_between(own, 0, 0, 0.6f)) * spacing - left;
        double height = fmod(fabs(i * 0.618), 1); // evenly spread, and never two alike in a row
        draw_instance(
            list, SHAPE_SIDE_CLOUD, 1,
            (Instance){.place = {x * transform.scale,
                                 pixel_y(transform, layer->low - height * headroom),
                                 layer->half_width * random_between(own, 1, 0.75f, 1.25f) *
                                     transform.scale},
                       .form = {random_between(own, 2, 0, 1), random_between(own, 3, 0, 1),
                                random_between(own, 4, 0, 1)},
                       .color.a = unit_byte(layer->opacity)});
    }
}

void side_draw_backdrop(DrawList *list, ViewTransform transform, const VisibleBlocks *visible,
                        float bands_lit, double seconds) {
    draw_columns(list, transform, visible, bands_lit);
    draw_sun(list, transform);
    for (size_t i = 0; i < sizeof CLOUD_LAYERS / sizeof *CLOUD_LAYERS; i++)
        draw_clouds(list, transform, &CLOUD_LAYERS[i], seconds);
}

void side_draw_stars(const Brush *brush) {
    enum { LOWEST = -35 };
    const FrameUniforms *frame = &brush->list->frame;
    float dusk = saturate(1 - fabsf(frame->stage - DUSK)) * (1 - frame->contrast);
    Brush sky = brush_at(brush, brush->transform.origin.x, LOWEST);
    for (uint64_t i = 0; dusk > 0 && i < STAR_COUNT; i++) {
        uint64_t own = random_bits(DUSK, i);
        float height = sqrtf(random_between(own, 0, 0, 1));
        float twinkle = 0.7f + 0.3f * sinf(2 * frame->time * frame->motion + i);
        blob_draw(&sky, (Blob){(i + 0.5f) / STAR_COUNT * frame->width / frame->scale,
                               height * (float)(brush->transform.origin.y - LOWEST),
                               random_between(own, 1, 0.5f, 1.2f), 0, PAINT_CREAM, .corner = 0.3f,
                               .angle = 0.785f, .transparency = 1 - dusk * twinkle * height});
    }
}

// Glints that come and go, so that the water is seen to pass.
void side_draw_ripples(const Brush *brush) {
    enum { SPACING = 26, SHALLOWEST = 155 };
    const FrameUniforms *frame = &brush->list->frame;
    double bottom = brush->transform.origin.y + frame->height / frame->scale;
    int64_t first = (int64_t)floor(brush->transform.origin.x / SPACING) - 1;
    for (int64_t i = first; i < first + frame->width / frame->scale / SPACING + 3; i++) {
        uint64_t own = random_bits(SPACING, (uint64_t)i);
        Brush at =
            brush_at(brush, (double)i * SPACING, between(SHALLOWEST, bottom, random_high(own)));
        float swell = 0.5f + 0.5f * sinf(1.5f * frame->time * frame->motion + (float)(own % 7));
        blob_draw(&at, (Blob){0, 0, 3 + 6 * swell, 0.7f, PAINT_FOAM,
                              .transparency = 0.9f - 0.45f * swell});
    }
}
