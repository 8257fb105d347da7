#include "scene/set.h"

#include "sim/layout.h"

#include <cglm/struct.h>

enum { WATER_Y = WORLD_FLOOR + 6, CLASSIC_FIRST_STAGE = 2, CLASSIC_STAGE_BLOCKS = 90 };

float set_height(double y) {
    return (float)((WATER_Y - y) / BLOCK_WIDTH);
}

vec3s set_place(const Set *set, float across, double along, float height) {
    return (vec3s){{across, (float)((double)set->origin - along), height}};
}

bool set_shows(const Set *set, vec3s at, float margin) {
    vec3s pixel = axon_project(&set->axon, at);
    float reach = margin * set->axon.tile;
    return pixel.x > -reach && pixel.x < set->list->frame.width + reach && pixel.y > -reach &&
           pixel.y < set->list->frame.height + reach;
}

Spread set_spread(const Set *set) {
    float width = set->list->frame.width, height = set->list->frame.height;
    return (Spread){
        .far = axon_ground(&set->axon, (vec2s){{0, 0}}).x,
        .near = axon_ground(&set->axon, (vec2s){{width, height}}).x,
        .first = set->origin - (int64_t)ceilf(axon_ground(&set->axon, (vec2s){{0, height}}).y),
        .last = set->origin - (int64_t)floorf(axon_ground(&set->axon, (vec2s){{width, 0}}).y),
    };
}

// Classic has no stages, so its scenery takes them in turn.
int set_stage(const Set *set, int64_t block) {
    Mode mode = set->shot->run->rules.mode;
    if (block < 0) block = 0;
    if (mode != MODE_CLASSIC) return layout_stage(mode, block);
    return (int)((CLASSIC_FIRST_STAGE + block / CLASSIC_STAGE_BLOCKS) % STAGE_COUNT);
}

float set_wave(const Set *set, double hertz, double phase) {
    double turns = set->seconds * hertz + phase;
    return sinf((float)((turns - floor(turns)) * 2 * GLM_PI));
}

void set_draw(const Set *set, Pose pose, vec3s at) {
    sprites_draw(set->sprites, pose, at);
}
