#include "game/view/common/eye.h"

#include "engine/base/random.h"
#include "game/view/common/easing.h"

static const double THREAT_RANGE = 130, COIN_RANGE = 70; // world units
static const double GAZE_LAG = 0.06, FEELING_LAG = 0.1;
static const double SPRING_STIFFNESS = 520, SPRING_DAMPING = 17, SPRING_STEP = 1.0 / 240;
static const double LANDING_KICK = 8, JUMP_KICK = 3.5, FLIGHT_STRETCH = 0.13;
static const double BLINK_PERIOD = 3.4, BLINK_SECONDS = 0.18;

typedef struct {
    Point toward;
    double distance;
} Interest;

static void consider(Interest *nearest, const State *state, Point at) {
    Point toward = {at.x - state->x, at.y - (state->y - EYE_LIFT)};
    double distance = sqrt(toward.x * toward.x + toward.y * toward.y) + 1;
    if (toward.x > -EYE_RADIUS && distance < nearest->distance)
        *nearest = (Interest){toward, distance};
}

// Threats come before coins, and coins before the way that it is going.
static Expression face_wanted(const Run *run) {
    const State *state = &run->state;
    Interest threat = {.distance = THREAT_RANGE}, coin = {.distance = COIN_RANGE};
    for (int64_t i = block_at(state->x); i <= block_at(state->x + THREAT_RANGE); i++) {
        Block block = terrain_block(state, &run->rules, i);
        if (block.plant.present && !block.plant.stunned) consider(&threat, state, block.plant.head);
        for (int c = 0; c < block.coin_count; c++)
            consider(&coin, state, block.coins[c]);
    }
    double climb = state->vy / run->rules.jump_speed;
    Expression face = {.stretch = state->grounded ? 0 : FLIGHT_STRETCH * fmin(fabs(climb), 1.5),
                       .gaze_x = fmax(-0.9, fmin(state->vx / run->rules.run_speed, 0.9)),
                       .gaze_y = fmax(-0.7, fmin(climb * 0.7, 0.7)),
                       .squint = run->events.happened & EVENT_SINK ? 0.45f : 0};
    const Interest *seen = threat.distance < THREAT_RANGE ? &threat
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
static void wobble(Eye *eye, float rest, double seconds) {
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

    Expression wanted = face_wanted(run), *face = &eye->current;
    wobble(eye, wanted.stretch, seconds);
    face->gaze_x += (wanted.gaze_x - face->gaze_x) * approach(seconds, GAZE_LAG);
    face->gaze_y += (wanted.gaze_y - face->gaze_y) * approach(seconds, GAZE_LAG);
    face->squint += (wanted.squint - face->squint) * approach(seconds, FEELING_LAG);
    face->wonder += (wanted.wonder - face->wonder) * approach(seconds, FEELING_LAG);
    if (happened & EVENT_COIN) face->wonder = 1;
}

// Once in each period, at a moment that differs from one to the next.
static float blink(double seconds) {
    double period = floor(seconds / BLINK_PERIOD);
    double from =
        period * BLINK_PERIOD + random_between(0, (uint64_t)period, 1.2f, BLINK_PERIOD - 1);
    return fade_in_out(seconds, from, from + BLINK_SECONDS, BLINK_SECONDS / 2.5);
}

// Its area stays the same, and it squashes towards its foot.
static Instance eye_instance(float x, float y, float scale, float stretch) {
    float tall = EYE_RADIUS * scale * (1 + stretch), wide = EYE_RADIUS * scale / (1 + stretch);
    return (Instance){.place = {x, y + (EYE_RADIUS - EYE_LIFT) * scale / 2 - tall, wide, tall}};
}

void eye_draw(const Eye *eye, const FrameInput *frame, float x, float y, float scale,
              DrawList *list) {
    const Expression *from = &eye->previous, *to = &eye->current;
    const State *state = &frame->run->state;
    float stretch = between(from->stretch, to->stretch, frame->alpha) * list->frame.motion;
    Instance instance = eye_instance(x, y, scale, fmaxf(-0.4f, fminf(stretch, 0.4f)));
    instance.form[0] = between(from->gaze_x, to->gaze_x, frame->alpha);
    instance.form[1] = between(from->gaze_y, to->gaze_y, frame->alpha);
    instance.form[2] =
        fmaxf(between(from->squint, to->squint, frame->alpha), blink(frame_seconds(frame)));
    instance.form[3] = between(from->wonder, to->wonder, frame->alpha);
    instance.color.a = 255;
    instance.style[0] = state->death != DEATH_NONE;
    instance.style[1] = unit_byte((float)state->chain / MAX_CHAIN);
    draw_instance(list, SHAPE_EYE, 1, instance);
}

void eye_draw_ghost(const Run *ghost, float x, float y, float scale, DrawList *list) {
    Instance instance = eye_instance(x, y, scale, 0);
    instance.form[0] = (float)((ghost->state.vx > 0) - (ghost->state.vx < 0));
    instance.color.a = 105;
    instance.style[0] = ghost->state.death != DEATH_NONE;
    draw_instance(list, SHAPE_EYE, 1, instance);
}
