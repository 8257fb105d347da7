#include "game/run/timestep.h"

#include <math.h>

static const double MAX_CATCH_UP = 0.25, STALL = 2;
static const double ROUNDING = 1e-9; // three frames of 1/60 make a tick of 1/20

// In ticks. The alpha leaves room for a frame to start 4 ms late.
static const double STEADY_ALPHA = 0.75, MAX_JITTER = 0.15, MAX_STEERING = 0.02;

Timestep timestep_in_step(int ticks_per_second) {
    return (Timestep){.owed = STEADY_ALPHA / ticks_per_second};
}

bool timestep_stalled(double seconds) {
    return seconds > STALL;
}

// How much to lengthen a frame that lasted about a tick, so that it ends nearer STEADY_ALPHA.
static double steering(double owed, double seconds, int ticks_per_second) {
    if (fabs(seconds * ticks_per_second - 1) > MAX_JITTER) return 0;
    double error = remainder(STEADY_ALPHA - owed * ticks_per_second, 1);
    return fmax(-MAX_STEERING, fmin(error / 8, MAX_STEERING)) / ticks_per_second;
}

void timestep_advance(Timestep *timestep, double seconds, int ticks_per_second) {
    timestep->owed += fmin(seconds, MAX_CATCH_UP);
    timestep->owed += steering(timestep->owed, seconds, ticks_per_second);
}

bool timestep_take_tick(Timestep *timestep, int ticks_per_second) {
    double cost = 1.0 / ticks_per_second + timestep->rest;
    if (timestep->owed + ROUNDING < cost) return false;
    *timestep = (Timestep){.owed = timestep->owed - cost};
    return true;
}

float timestep_alpha(const Timestep *timestep, int ticks_per_second) {
    return (float)fmax(0, fmin(1, timestep->owed * ticks_per_second));
}

double timestep_frame_seconds(int refresh_rate) {
    return 1.0 / (refresh_rate > 0 ? refresh_rate : USUAL_REFRESH_RATE);
}

double timestep_next_frame(double due, double now, int refresh_rate) {
    double period = 0.995 * timestep_frame_seconds(refresh_rate);
    return fmax(due + period, now);
}
