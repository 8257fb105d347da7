#include "engine/draw/effect.h"

static const Params INPUTS = PARAMS(EffectInputs, iTime, iTimeDelta, iFrame, iMouse, iDate);

void draw_effect(DrawList *list, const Shape *effect, EffectInputs inputs) {
    draw_set_uniforms(list, &INPUTS, &inputs);
    draw_shape(list, effect, &(int){0});
}
