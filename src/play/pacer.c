#include "play/pacer.h"

#include <math.h>

static const double CATCH_UP_MOST = 0.25, STALL = 2;
static const double ROUNDING = 1e-9; // three frames of 1/60 make a tick of 1/20
enum { USUAL_REFRESH_RATE = 60 };

bool pacer_stalled(double seconds) {
    return seconds > STALL;
}

void pacer_advance(Pacer *pacer, double seconds) {
    pacer->owed += fmin(seconds, CATCH_UP_MOST);
}

bool pacer_take_tick(Pacer *pacer, int ticks_per_second) {
    double cost = 1.0 / ticks_per_second + pacer->rest;
    if (pacer->owed + ROUNDING < cost) return false;
    *pacer = (Pacer){.owed = pacer->owed - cost};
    return true;
}

float pacer_alpha(const Pacer *pacer, int ticks_per_second) {
    return (float)fmax(0, fmin(1, pacer->owed * ticks_per_second));
}

double pacer_next_frame(double due, double now, int refresh_rate) {
    double period = 0.98 / (refresh_rate > 0 ? refresh_rate : USUAL_REFRESH_RATE);
    return fmax(due + period, now);
}
