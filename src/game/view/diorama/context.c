#include "game/view/diorama/context.h"

#include "game/sim/layout.h"

#include <cglm/struct.h>

enum { WATER_Y = WORLD_FLOOR + 6, CLASSIC_FIRST_STAGE = 2, CLASSIC_STAGE_BLOCKS = 90 };

float diorama_height(double y) {
    return (float)((WATER_Y - y) / BLOCK_WIDTH);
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
