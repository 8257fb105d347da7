#include "game/run/timestep.h"

#include <math.h>

static const double MAX_CATCH_UP = 0.25, STALL = 2;
static const double ROUNDING = 1e-9; // three frames of 1/60 make a tick of 1/20
enum { USUAL_REFRESH_RATE = 60 };

bool timestep_stalled(double seconds) {
    return seconds > STALL;
}

void timestep_advance(Timestep *timestep, double seconds) {
    timestep->owed += fmin(seconds, MAX_CATCH_UP);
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

double timestep_next_frame(double due, double now, int refresh_rate) {
    double period = 0.98 / (refresh_rate > 0 ? refresh_rate : USUAL_REFRESH_RATE);
    return fmax(due + period, now);
}
