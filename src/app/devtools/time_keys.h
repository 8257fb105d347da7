// The developer's keys that freeze, step, slow and rewind a run. A run on which they act sets no
// record. time_keys_begin makes a TimeKeys ready for use.
#pragma once

#include "app/session/match.h"
#include "engine/base/button.h"
#include "game/run/history.h"

enum {
    KEY_FREEZE = KEY_F(5),
    KEY_STEP,
    KEY_SLOW,
    KEY_REWIND,
    KEY_FREEZE_TOO, // a browser keeps F5 for reloading
};

typedef struct {
    History history;
    bool frozen, rewinding;
    bool rewind_is_new; // in this frame, whose seconds passed before the key went down
    int slowness;       // time runs at a quarter to this power
    int steps;          // asked for and not yet taken
    double rewind_owed; // seconds
} TimeKeys;

// Call when a run begins or is continued. It starts at normal speed.
void time_keys_begin(TimeKeys *keys, const Run *run);

// False if the key is not one of these.
bool time_keys_press(TimeKeys *keys, Match *match, int key);

// Lets time run normally again.
void time_keys_release(TimeKeys *keys);

// How many of a frame's `seconds` should pass in the match. This also rewinds.
double time_keys_pass_time(TimeKeys *keys, Match *match, double seconds);

// Call until it returns false, and tick once for each true.
bool time_keys_take_step(TimeKeys *keys);
