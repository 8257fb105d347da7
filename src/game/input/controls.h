// Turns presses and releases, whenever they come, into one Input for each tick. A zeroed Controls
// has nothing held.
#pragma once

#include "game/input/bindings.h"
#include "game/sim/input.h"

typedef struct {
    uint8_t held[BUTTON_COUNT]; // the Intent that each held button had when pressed
    int8_t newest_move;         // wins when left and right are both held
    int8_t tapped_move;         // pressed since the last tick, though perhaps released
    bool tapped_jump;
    bool jumped; // on the last tick
} Controls;

void controls_press(Controls *controls, Button button, Intent intent);
void controls_release(Controls *controls, Button button);

// Forgets presses that no tick has seen, such as those made in a menu. Held buttons stay held.
void controls_drop_taps(Controls *controls);

// Whether the next tick would have any input.
bool controls_in_use(const Controls *controls);

Input controls_take(Controls *controls);
