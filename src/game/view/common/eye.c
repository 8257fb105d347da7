#include "game/view/common/eye.h"

#include "engine/base/random.h"
#include "engine/draw/ui.h"
#include "game/view/common/easing.h"
#include "game/view/common/palette.h"

static const double THREAT_RANGE = 130, COIN_RANGE = 70; // world units
static const double GAZE_LAG = 0.06, EXPRESSION_LAG = 0.1;
static const double SPRING_STIFFNESS = 520, SPRING_DAMPING = 17, SPRING_STEP = 1.0 / 240;
static const double LANDING_KICK = 8, JUMP_KICK = 3.5, FLIGHT_STRETCH = 0.13;
static const double BLINK_PERIOD = 3.4, BLINK_SECONDS = 0.18;
static const float GHOST_OPACITY = 0.41f;

typedef struct {
    Point toward;
    double distance;
} GazeTarget;

static void keep_nearest(GazeTarget *nearest, const State *state, Point at) {
    Point toward = {at.x - state->x, at.y - (state->y - EYE_LIFT)};
    double distance = sqrt(toward.x * toward.x + toward.y * toward.y) + 1;
    if (toward.x > -EYE_RADIUS && distance < nearest->distance)
        *nearest = (GazeTarget){toward, distance};
}

// It looks at a nearby plant, or else at a coin, or else the way that it is moving.
static Expression target_expression(const Run *run) {
    const State *state = &run->state;
    GazeTarget threat = {.distance = THREAT_RANGE}, coin = {.distance = COIN_RANGE};
    for (int64_t i = block_at(state->x); i <= block_at(state->x + THREAT_RANGE); i++) {
        Block block = terrain_block(state, &run->rules, i);
        if (block.plant.present && !block.plant.stunned)
            keep_nearest(&threat, state, block.plant.head);
        for (int c = 0; c < block.coin_count; c++)
            keep_nearest(&coin, state, block.coins[c]);
    }
    double climb = state->vy / run->rules.jump_speed;
    Expression face = {.stretch = state->grounded ? 0 : FLIGHT_STRETCH * fmin(fabs(climb), 1.5),
                       .gaze_x = fmax(-0.9, fmin(state->vx / run->rules.run_speed, 0.9)),
                       .gaze_y = fmax(-0.7, fmin(climb * 0.7, 0.7)),
                       .squint = run->events.happened & EVENT_SINK ? 0.45f : 0};
    const GazeTarget *seen = threat.distance < THREAT_RANGE ? &threat
                             : coin.distance < COIN_RANGE   ? &coin
                                                            : NULL;
    if (seen) {
        face.gaze_x = seen->toward.x / seen->distance;
        face.gaze_y = seen->toward.y / seen->distance;
    }
    if (seen == &threat) face.squint = 0.36f;
    face.wonder = seen == &coin || state->finished;
    return face;
}

// Small steps keep the spring stable at the original's 20 ticks a second.
static void step_spring(Eye *eye, float rest, double seconds) {
    for (int step = 0; step < (int)(seconds / SPRING_STEP + 0.5); step++) {
        double pull = SPRING_STIFFNESS * (rest - eye->current.stretch);
        eye->stretch_speed += (pull - SPRING_DAMPING * eye->stretch_speed) * SPRING_STEP;
        eye->current.stretch += eye->stretch_speed * SPRING_STEP;
    }
}

void eye_tick(Eye *eye, const Run *run) {
    double seconds = 1.0 / run->rules.ticks_per_second;
    uint32_t happened = run->events.happened;
    if (happened & EVENT_SPAWN) *eye = (Eye){0};
    eye->previous = eye->current;
    if (happened & EVENT_LAND)
        eye->stretch_speed = -LANDING_KICK * fmin(run->events.impact + 0.3, 1.3);
    else if (happened & EVENT_JUMP)
        eye->stretch_speed += JUMP_KICK;

    Expression wanted = target_expression(run), *face = &eye->current;
    step_spring(eye, wanted.stretch, seconds);
    face->gaze_x += (wanted.gaze_x - face->gaze_x) * approach(seconds, GAZE_LAG);
    face->gaze_y += (wanted.gaze_y - face->gaze_y) * approach(seconds, GAZE_LAG);
    face->squint += (wanted.squint - face->squint) * approach(seconds, EXPRESSION_LAG);
    face->wonder += (wanted.wonder - face->wonder) * approach(seconds, EXPRESSION_LAG);
    if (happened & EVENT_COIN) face->wonder = 1;
}

// How far the lids are shut by blinking. It blinks once in each period, at a random moment.
static float blink(double seconds) {
    double period = floor(seconds / BLINK_PERIOD);
    double from =
        period * BLINK_PERIOD + random_between(0, (uint64_t)period, 1.2f, BLINK_PERIOD - 1);
    return fade_in_out(seconds, from, from + BLINK_SECONDS, BLINK_SECONDS / 2.5);
}

typedef struct {
    vec2s at, radii, gaze;
    float shut, wonder, chain, opacity;
    bool knocked_out;
} EyeParams;

static const Shape EYE = {
    "eye.glsl", PARAMS(EyeParams, at, radii, gaze, shut, wonder, chain, opacity, knocked_out),
    .small = true};

// Its area stays the same, and it squashes towards its foot.
static EyeParams body_params(const Run *run, vec2s foot, float scale, float stretch) {
    float tall = EYE_RADIUS * (1 + stretch), wide = EYE_RADIUS / (1 + stretch);
    return (EyeParams){{{foot.x, foot.y + ((EYE_RADIUS - EYE_LIFT) / 2.0f - tall) * scale}},
                       {{wide, tall}},
                       .knocked_out = run->state.death != DEATH_NONE};
}

void eye_draw(const Eye *eye, const FrameInput *frame, vec2s foot, float opacity, DrawList *list) {
    const Expression *from = &eye->previous, *to = &eye->current;
    float stretch =
        frame->style.reduced_motion ? 0 : between(from->stretch, to->stretch, frame->alpha);
    EyeParams params =
        body_params(frame->run, foot, list->scale, fmaxf(-0.4f, fminf(stretch, 0.4f)));
    params.gaze.x = between(from->gaze_x, to->gaze_x, frame->alpha);
    params.gaze.y = between(from->gaze_y, to->gaze_y, frame->alpha);
    params.shut =
        fmaxf(between(from->squint, to->squint, frame->alpha), blink(frame_seconds(frame)));
    params.wonder = between(from->wonder, to->wonder, frame->alpha);
    params.chain = (float)frame->run->state.chain / MAX_CHAIN;
    params.opacity = opacity;
    draw_shape(list, &EYE, &params);
}

void eye_draw_ghost_dot(const FrameInput *frame, const Run *ghost, vec2s foot, DrawList *list) {
    vec2s at = {{foot.x, foot.y - 2.3f * EYE_RADIUS * list->scale}};
    for (int i = 0; i < frame->rivals.count && frame->rivals.count > 1; i++) {
        if (&frame->rivals.ghosts[i]->run != ghost) continue;
        draw_circle(list, (Circle){at, 4.2f * list->scale, color_hex(UI_INK)});
        draw_circle(list, (Circle){at, 3.2f * list->scale, color_hex(UI_GHOSTS[i])});
    }
}

void eye_draw_ghost(const Run *ghost, vec2s foot, DrawList *list) {
    EyeParams params = body_params(ghost, foot, list->scale, 0);
    params.gaze.x = (float)((ghost->state.vx > 0) - (ghost->state.vx < 0));
    params.opacity = GHOST_OPACITY;
    draw_shape(list, &EYE, &params);
}
