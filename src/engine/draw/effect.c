#include "engine/draw/effect.h"

typedef struct {
    vec3s iResolution, iChannel0Resolution, iNoiseResolution;
    float iFrameRate;
} DerivedInputs;

static const Params GIVEN = PARAMS(EffectInputs, iTime, iTimeDelta, iFrame, iMouse, iDate);
static const Params DERIVED =
    PARAMS(DerivedInputs, iResolution, iChannel0Resolution, iNoiseResolution, iFrameRate);

void effect_set_inputs(DrawList *list, EffectInputs inputs) {
    if (inputs.iTimeDelta <= 0) inputs.iTimeDelta = 1.0f / 60;
    vec3s size = {{list->width, list->height, 1}};
    vec3s noise = {{EFFECT_NOISE_SIZE, EFFECT_NOISE_SIZE, 1}};
    draw_set_uniforms(list, &GIVEN, &inputs);
    draw_set_uniforms(
        list, &DERIVED,
        &(DerivedInputs){size, inputs.noise_only ? noise : size, noise, 1 / inputs.iTimeDelta});
}

void draw_effect(DrawList *list, const Shape *effect, EffectInputs inputs) {
    effect_set_inputs(list, inputs);
    draw_shape(list, effect, &(Position){0});
}
