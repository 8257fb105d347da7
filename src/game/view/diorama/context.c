#include "game/view/diorama/context.h"

#include "game/sim/layout.h"

#include <cglm/struct.h>

enum { WATER_Y = WORLD_FLOOR + 6, CLASSIC_FIRST_STAGE = 2, CLASSIC_STAGE_BLOCKS = 90 };

float diorama_height(double y) {
    return (float)((WATER_Y - y) / BLOCK_WIDTH);
}

vec3s diorama_place(const DioramaContext *context, float across, double along, float height) {
    return (vec3s){{across, (float)((double)context->origin - along), height}};
}

bool diorama_shows(const DioramaContext *context, vec3s at, float margin) {
    vec3s pixel = axonometric_project(&context->camera, at);
    float reach = margin * context->camera.tile;
    return pixel.x > -reach && pixel.x < context->list->width + reach && pixel.y > -reach &&
           pixel.y < context->list->height + reach;
}

VisibleTiles diorama_visible_tiles(const DioramaContext *context) {
    float width = context->list->width, height = context->list->height;
    return (VisibleTiles){
        .far = axonometric_ground(&context->camera, (vec2s){{0, 0}}).x,
        .near = axonometric_ground(&context->camera, (vec2s){{width, height}}).x,
        .first = context->origin -
                 (int64_t)ceilf(axonometric_ground(&context->camera, (vec2s){{0, height}}).y),
        .last = context->origin -
                (int64_t)floorf(axonometric_ground(&context->camera, (vec2s){{width, 0}}).y),
    };
}

// Classic has no stages, so its scenery takes them in turn.
int diorama_stage(const DioramaContext *context, int64_t block) {
    const Rules *rules = &context->frame->run->rules;
    if (block < 0) block = 0;
    if (rules->mode != MODE_CLASSIC) return layout_stage(rules, block);
    return (int)((CLASSIC_FIRST_STAGE + block / CLASSIC_STAGE_BLOCKS) % STAGE_COUNT);
}

float diorama_wave(const DioramaContext *context, double hertz, double phase) {
    double turns = context->seconds * hertz + phase;
    return sinf((float)((turns - floor(turns)) * 2 * GLM_PI));
}

void diorama_sprite(const DioramaContext *context, Pose pose, vec3s at) {
    sprites_draw(context->sprites, pose, at);
}
