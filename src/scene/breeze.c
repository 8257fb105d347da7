#include "scene/breeze.h"

#include "base/random.h"

#include <math.h>

enum { MOTE_SPACING = 2, RIPPLES_A_BLOCK = 2 };
static const uint64_t RIPPLE_SEED = 1, MOTE_SEED = 2;

static const struct {
    Geometry geometry;
    Material material;
    int size, odds;
    bool falls; // and tumbles; the others fly, and beat their wings
} MOTES[STAGE_COUNT] = {
    {MESH_LEAF, MATERIAL_FLOWER, 12, 1, true},      {MESH_LEAF, MATERIAL_FLOWER, 16, 2, true},
    {PROP_BUTTERFLY, MATERIAL_LAMP, 100, 4, false}, {PROP_BUTTERFLY, MATERIAL_FOAM, 100, 4, false},
    {PROP_FIREFLY, MATERIAL_LAMP, 100, 1, false},
};

// From 0 to 1 and round again.
static float cycle(const Set *set, double hertz, uint64_t bits) {
    return (float)fmod(set->seconds * hertz + random_low(bits), 1);
}

// Swells from nothing and back in a few steps, each of which is one sprite.
static float swell(float age) {
    enum { STEPS = 4 };
    return ceilf(STEPS * fminf(1, 4 * fminf(age, 1 - age))) / STEPS;
}

void breeze_draw_ripples(const Set *set, Spread spread) {
    for (int64_t i = spread.first * RIPPLES_A_BLOCK; i <= spread.last * RIPPLES_A_BLOCK; i++) {
        uint64_t bits = random_bits(RIPPLE_SEED, (uint64_t)i);
        float age = cycle(set, 0.3, bits);
        vec3s at = set_place(set, random_between(bits, 0, -0.9f, 0.9f),
                             (double)i / RIPPLES_A_BLOCK - age * 0.9, 0);
        if (swell(age) == 0 || !set_shows(set, at, 1)) continue;
        int stage = set_stage(set, i / RIPPLES_A_BLOCK);
        set_draw(set,
                 (Pose){MESH_DISC, MATERIAL_SHALLOWS, stage, {4, (int16_t)(40 * swell(age)), 1}},
                 at);
    }
}

static void draw_mote(const Set *set, int across, int64_t along, uint64_t bits) {
    int stage = set_stage(set, along);
    float age = cycle(set, 0.14, bits);
    if (bits % MOTES[stage].odds != 0 || swell(age) == 0) return;
    double phase = random_high(bits);
    vec3s at = set_place(set, (float)(across + phase) + 0.4f * set_wave(set, 0.19, phase),
                         (double)along + 0.5 * set_wave(set, 0.13, 3 * phase),
                         0.6f + 0.15f * set_wave(set, 0.5, 5 * phase));
    Pose pose = prop(MOTES[stage].geometry, MOTES[stage].material, stage, MOTES[stage].size, -45);
    if (MOTES[stage].falls) {
        at = (vec3s){{at.x, at.y + 2.5f * age, 2.2f * (1 - age)}};
        pose.rotation[0] = 60;
        pose.rotation[1] = (int16_t)(45 * (int)(8 * cycle(set, 0.8, bits)));
    } else if (pose.geometry == PROP_BUTTERFLY) {
        pose.scale[0] = (int16_t)(70 + 30 * lroundf(set_wave(set, 4, phase)));
    } else {
        pose = prop(pose.geometry, pose.material, stage, (int)(100 * swell(age)), 0);
    }
    if (set_shows(set, at, 0.5f)) set_draw(set, pose, at);
}

void breeze_draw_motes(const Set *set, Spread spread) {
    if (set->shot->style.reduced_motion || set->shot->style.high_contrast) return;
    for (int64_t row = spread.first / MOTE_SPACING - 2; row <= spread.last / MOTE_SPACING + 2;
         row++)
        for (int column = (int)spread.far / MOTE_SPACING - 1;
             column <= (int)spread.near / MOTE_SPACING + 2; column++)
            draw_mote(set, column * MOTE_SPACING, row * MOTE_SPACING,
                      random_bits(MOTE_SEED + ((uint64_t)column << 48), (uint64_t)row));
}
