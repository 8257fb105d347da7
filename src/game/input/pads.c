#include "game/input/pads.h"

#include <math.h>

// A direction lets go nearer the centre than it takes hold, so that a trembling stick is steady.
static const float TAKE_HOLD = 0.45f, LET_GO = 0.3f;

// A push counts along an axis only within 60 degrees of it, so "down" in a menu is not "left" too.
static uint32_t direction(Button button, float along, float across, uint32_t held) {
    bool pushed = held & pad_bit(button) ? along > LET_GO
                                         : along > TAKE_HOLD && along > 0.58f * fabsf(across);
    return pushed ? pad_bit(button) : 0;
}

static uint32_t stick_directions(Pad pad, uint32_t held) {
    return direction(PAD_LEFT, -pad.x, pad.y, held) | direction(PAD_RIGHT, pad.x, pad.y, held) |
           direction(PAD_UP, -pad.y, pad.x, held) | direction(PAD_DOWN, pad.y, pad.x, held);
}

PadChanges pads_update(Pads *pads, const Pad readings[MAX_PADS]) {
    Pads now = {0};
    for (int slot = 0; slot < MAX_PADS; slot++) {
        if (!readings[slot].present) continue;
        now.present |= 1u << slot;
        now.stick[slot] = stick_directions(readings[slot], pads->stick[slot]);
        now.held |= readings[slot].buttons | now.stick[slot];
    }
    PadChanges changes = {.pressed = now.held & ~pads->held,
                          .released = pads->held & ~now.held,
                          .unplugged = pads->present & ~now.present};
    *pads = now;
    return changes;
}
