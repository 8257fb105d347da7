// All that a player, a replay or the autopilot can do in one tick.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int8_t move; // -1 left, 0 still, 1 right
    bool jump;   // held, not newly pressed
} Input;

static inline bool input_equal(Input a, Input b) {
    return a.move == b.move && a.jump == b.jump;
}
