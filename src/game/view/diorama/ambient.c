#include "game/view/diorama/ambient.h"

#include "engine/base/random.h"
#include "game/view/stages.h"

#include <cglm/util.h>

enum { PARTICLE_SPACING = 2, RIPPLES_PER_BLOCK = 2 };
static const uint64_t RIPPLE_SEED = 1, PARTICLE_SEED = 2;

// A sawtooth from 0 to 1, with a random phase.
static float cycle(const DioramaContext *context, double hertz, uint64_t bits) {
    double turns = context->seconds * hertz + random_low(bits);
    return (float)(turns - floor(turns));
}

// A size from 0 to 1 and back. It moves in steps, as each size is another sprite in the atlas.
static float grow_and_shrink(float age) {
    enum { STEPS = 4 };
    return ceilf(STEPS * glm_min(1, 4 * glm_min(age, 1 - age))) / STEPS;
}

void ambient_draw_ripples(const DioramaContext *context, VisibleTiles tiles) {
    for (int64_t i = tiles.first * RIPPLES_PER_BLOCK; i <= tiles.last * RIPPLES_PER_BLOCK; i++) {
        uint64_t bits = random_bits(RIPPLE_SEED, (uint64_t)i);
        float age = cycle(context, 0.3, bits);
        vec3s at = diorama_place(context, random_between(bits, 0, -0.9f, 0.9f),
                                 (double)i / RIPPLES_PER_BLOCK - age * 0.9, 0);
        if (grow_and_shrink(age) == 0 || !diorama_shows(context, at, 1)) continue;
        int stage = diorama_stage(context, i / RIPPLES_PER_BLOCK);
        diorama_sprite(
            context,
            (Pose){
                MESH_DISC, MATERIAL_SHALLOWS, stage, {4, (int16_t)(40 * grow_and_shrink(age)), 1}},
            at);
    }
}

static void draw_particle(const DioramaContext *context, int across, int64_t along, uint64_t bits) {
    int stage = diorama_stage(context, along);
    const AmbientParticle *kind = &STAGE_SCENERY[stage].diorama.particle;
    float age = cycle(context, 0.14, bits);
    if (bits % kind->odds != 0 || grow_and_shrink(age) == 0) return;
    double phase = random_high(bits);
    vec3s at =
        diorama_place(context, (float)(across + phase) + 0.4f * diorama_wave(context, 0.19, phase),
                      (double)along + 0.5 * diorama_wave(context, 0.13, 3 * phase),
                      0.6f + 0.15f * diorama_wave(context, 0.5, 5 * phase));
    Pose pose = prop(kind->geometry, kind->material, stage, kind->size, -45);
    if (kind->falls) {
        at = (vec3s){{at.x, at.y + 2.5f * age, 2.2f * (1 - age)}};
        pose.rotation[0] = 60;
        pose.rotation[1] = (int16_t)(45 * (int)(8 * cycle(context, 0.8, bits)));
    } else if (pose.geometry == PROP_BUTTERFLY) {
        pose.scale[0] = (int16_t)(70 + 30 * lroundf(diorama_wave(context, 4, phase)));
    } else {
        pose = prop(pose.geometry, pose.material, stage, (int)(100 * grow_and_shrink(age)), 0);
    }
    if (diorama_shows(context, at, 0.5f)) diorama_sprite(context, pose, at);
}

void ambient_draw_particles(const DioramaContext *context, VisibleTiles tiles) {
    if (context->frame->style.reduced_motion || context->frame->style.high_contrast) return;
    for (int64_t row = tiles.first / PARTICLE_SPACING - 2; row <= tiles.last / PARTICLE_SPACING + 2;
         row++)
        for (int column = (int)tiles.far / PARTICLE_SPACING - 1;
             column <= (int)tiles.near / PARTICLE_SPACING + 2; column++)
            draw_particle(context, column * PARTICLE_SPACING, row * PARTICLE_SPACING,
                          random_bits(PARTICLE_SEED + ((uint64_t)column << 48), (uint64_t)row));
}
