#include "game/input/controls.h"

#include <string.h>

static bool is_held(const Controls *controls, Intent intent) {
    return memchr(controls->held, (int)intent, sizeof controls->held);
}

void controls_press(Controls *controls, Button button, Intent intent) {
    if (intent == INTENT_LEFT) controls->newest_move = controls->tapped_move = -1;
    if (intent == INTENT_RIGHT) controls->newest_move = controls->tapped_move = 1;
    if (intent == INTENT_JUMP) controls->tapped_jump = true;
    controls->held[button] = intent;
}

void controls_release(Controls *controls, Button button) {
    controls->held[button] = INTENT_NONE;
}

void controls_drop_taps(Controls *controls) {
    controls->tapped_move = 0;
    controls->tapped_jump = false;
}

bool controls_in_use(const Controls *controls) {
    return controls->tapped_move || controls->tapped_jump || is_held(controls, INTENT_LEFT) ||
           is_held(controls, INTENT_RIGHT) || is_held(controls, INTENT_JUMP);
}

static int8_t take_move(Controls *controls) {
    int8_t tapped = controls->tapped_move;
    controls->tapped_move = 0;
    if (tapped) return tapped;
    bool left = is_held(controls, INTENT_LEFT), right = is_held(controls, INTENT_RIGHT);
    return left && right ? controls->newest_move : (int8_t)(right - left);
}

// The rules see only whether jump is held, so a new press must follow a tick without it.
static bool take_jump(Controls *controls) {
    if (controls->tapped_jump && controls->jumped) return controls->jumped = false;
    controls->jumped = controls->tapped_jump || is_held(controls, INTENT_JUMP);
    controls->tapped_jump = false;
    return controls->jumped;
}

Input controls_take(Controls *controls) {
    return (Input){.move = take_move(controls), .jump = take_jump(controls)};
}
