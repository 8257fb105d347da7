#include "game/view/common/camera.h"

#include "game/view/common/easing.h"

static const double FOLLOW_LAG = 0.16, SPEED_LAG = 0.7, RISE_LAG = 0.45, STAGE_SECONDS = 2.5;
static const double LEAD_SECONDS = 0.26; // more than the lag, so that speed shows more ahead
static const double HIGH_Y = -40, RISE_SHARE = 0.6;

static const double SKY_Y = -240; // above any stage's piece; a course may go on up

// The camera rises with the eye, at first by only a share, so that the ground stays in view.
static double rise_for(double y) {
    return fmin(fmax(y, SKY_Y) - HIGH_Y, 0) * RISE_SHARE + fmin(y - SKY_Y, 0);
}

Camera camera_start(const State *state) {
    Point at = {state->x, rise_for(state->y)};
    return (Camera){.previous = at, .current = at, .stage = (float)state->stage};
}

// It wraps around, since Endless goes on from the last stage to the first.
static float blend_stage(float stage, int target, double seconds) {
    double gap = remainder(target - (double)stage, STAGE_COUNT), max = seconds / STAGE_SECONDS;
    if (fabs(gap) <= max) return (float)target;
    return (float)fmod(stage + copysign(max, gap) + STAGE_COUNT, STAGE_COUNT);
}

void camera_tick(Camera *camera, const Run *run) {
    const State *state = &run->state;
    if (run->events.happened & EVENT_SPAWN) {
        *camera = camera_start(state);
        return;
    }
    double seconds = 1.0 / run->rules.ticks_per_second;
    camera->previous = camera->current;
    camera->speed +=
        ((state->x - run->previous.x) / seconds - camera->speed) * approach(seconds, SPEED_LAG);
    Point target = {state->x + camera->speed * LEAD_SECONDS, rise_for(state->y)};
    if (rules_have_finish(&run->rules)) // the end stays in view
        target.x = fmin(target.x, block_left(run->rules.finish_block));
    camera->current.x += (target.x - camera->current.x) * approach(seconds, FOLLOW_LAG);
    camera->current.y += (target.y - camera->current.y) * approach(seconds, RISE_LAG);
    camera->stage = blend_stage(camera->stage, state->stage, seconds);
}

Point camera_at(const Camera *camera, float alpha) {
    return point_between(camera->previous, camera->current, alpha);
}
