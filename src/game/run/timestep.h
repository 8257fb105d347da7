// Turns the time between frames into whole ticks, so that the display's rate never changes a run.
// A zeroed Timestep owes nothing.
#pragma once

#include <stdbool.h>

enum { USUAL_REFRESH_RATE = 60 }; // for a display that does not tell its own

typedef struct {
    double owed; // seconds not yet turned into ticks
    double rest; // seconds to let pass before the next tick, besides its own
} Timestep;

// One that has just taken a tick, and is as far into the next as timestep_advance aims for.
Timestep timestep_in_step(int ticks_per_second);

// Whether a gap between frames was so long that the player cannot have been watching.
bool timestep_stalled(double seconds);

// Time beyond a quarter of a second is dropped: a slow machine gets a slow game, not a blind one.
// Where frames come at the rate of ticks, time is bent by up to 2% to keep the two in step. Each
// frame then has one tick and shows most of it, so a key shows in the next frame.
void timestep_advance(Timestep *timestep, double seconds, int ticks_per_second);

// Call until it returns false, and step once for each true.
bool timestep_take_tick(Timestep *timestep, int ticks_per_second);

// How far to draw from the previous state to the current one, from 0 to 1.
float timestep_alpha(const Timestep *timestep, int ticks_per_second);

// A refresh rate of 0 is one that is not known, as in a browser.
double timestep_frame_seconds(int refresh_rate);

// When the next frame is due if this one was due at `due`. It is a little early, so that vsync
// sets the pace where it works; where it does not, this does.
double timestep_next_frame(double due, double now, int refresh_rate);
