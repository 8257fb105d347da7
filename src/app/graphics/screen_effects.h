// post.frag and backdrop.frag, the look's two effects in Shadertoy's form. With neither, nothing
// here takes time or memory. A zeroed ScreenEffects has neither.
#pragma once

#include "engine/draw/effect.h"
#include "engine/gl/renderer.h"
#include "engine/platform/window_events.h"
#include "game/view/common/frame_input.h"

typedef struct {
    const Shape *post, *backdrop; // NULL if there is none that works
    EffectInputs inputs;
    double seconds;  // of the last frame
    double calendar; // what to add to clock_seconds for the time since 1970; 0 until it is needed
    Target scene, noise;
    DrawList list; // of the post pass
} ScreenEffects;

// Call whenever the shader folder has changed.
void screen_effects_find(ScreenEffects *effects, Programs *programs);
void screen_effects_close(ScreenEffects *effects);

// Follows the pointer, for iMouse.
void screen_effects_take_event(ScreenEffects *effects, WindowEvent event);

static inline bool screen_effects_is_dragging(const ScreenEffects *effects) {
    return effects->inputs.iMouse.right > 0;
}

// Sets the clocks for a frame, and gives the world's list what a backdrop on it needs.
void screen_effects_prepare(ScreenEffects *effects, const FrameInput *frame, DrawList *world);

// Adds the textures that a backdrop reads.
bool screen_effects_bind(ScreenEffects *effects, Pass *world, Error *error);

// Draws the pass, through the post effect if there is one.
bool screen_effects_draw(ScreenEffects *effects, Renderer *renderer, Pass world, Error *error);
