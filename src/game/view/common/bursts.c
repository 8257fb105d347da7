#include "game/view/common/bursts.h"

#include "engine/base/random.h"
#include "game/view/common/easing.h"

#include <cglm/common.h>
#include <string.h>

enum { DUST, BOUNCE, SPARKLE, OOZE, FLING, PETALS, SPLASH, POP, CONFETTI, KIND_COUNT };

typedef struct {
    int count;
    float seconds, radius;
    float speed, spread; // units a second, and radians to each side of straight up
    float gravity;
    Paint paint;
    int paints; // how many to choose from, counting from `paint`
    bool square;
} BurstKind;

static const BurstKind KINDS[KIND_COUNT] = {
    [DUST] = {5, 0.35f, 3, 55, 1.6f, 0, PAINT_CREAM, 1},
    [BOUNCE] = {10, 0.45f, 2.4f, 120, 1.5f, 120, PAINT_BAND, STAGE_COUNT},
    [SPARKLE] = {6, 0.4f, 2, 85, GLM_PIf, 40, PAINT_CREAM, 2, true},
    [OOZE] = {2, 0.45f, 2.2f, 80, 1.1f, 220, PAINT_PURPLE, 1},
    [FLING] = {12, 0.6f, 3, 220, 0.6f, 320, PAINT_PURPLE, 1},
    [PETALS] = {9, 0.6f, 2.6f, 120, 1.8f, 200, PAINT_PLANT, 1},
    [SPLASH] = {16, 0.55f, 3.2f, 260, 0.55f, 620, PAINT_FOAM, 1},
    [POP] = {14, 0.45f, 3, 170, GLM_PIf, 100, PAINT_CREAM, 1, true},
    [CONFETTI] = {36, 1.7f, 2.4f, 280, 1.3f, 110, PAINT_BAND, STAGE_COUNT, true},
};

enum { TRAIL_CHAIN = 2, OOZES_PER_SECOND = 12, FIREWORKS_PER_SECOND = 2 };
static const double DRAG_LAG = 0.4, TRAIL_LAG = 0.25, GENTLE_IMPACT = 0.3;

static void add_burst(Bursts *bursts, const Run *run, int kind, Point at) {
    double seconds = (double)(run->state.tick - 1) / run->rules.ticks_per_second;
    bursts->recent[bursts->count++ % MAX_BURSTS] = (Burst){kind, at, seconds};
}

static bool is_due(const Run *run, int times_per_second) {
    return run->state.tick % (run->rules.ticks_per_second / times_per_second) == 0;
}

static Point flag_top(const Run *run) {
    enum { FLAG_HEIGHT = 55 };
    int64_t block = run->state.checkpoint;
    return (Point){block_middle(block),
                   terrain_block(&run->state, &run->rules, block).top - FLAG_HEIGHT};
}

static void add_event_bursts(Bursts *bursts, const Run *run) {
    const State *state = &run->state;
    uint32_t happened = run->events.happened;
    Point foot = {state->x, state->y};
    if (happened & EVENT_LAND && run->events.impact > GENTLE_IMPACT)
        add_burst(bursts, run, DUST, foot);
    if (happened & EVENT_BOUNCE) add_burst(bursts, run, BOUNCE, foot);
    if (happened & EVENT_COIN) add_burst(bursts, run, SPARKLE, run->events.coin);
    if (happened & EVENT_SINK && is_due(run, OOZES_PER_SECOND)) add_burst(bursts, run, OOZE, foot);
    if (happened & EVENT_FLING)
        add_burst(bursts, run, happened & EVENT_RESCUE ? SPLASH : FLING, foot);
    if (happened & EVENT_PLANT_BOUNCE) add_burst(bursts, run, PETALS, foot);
    if (happened & EVENT_CHECKPOINT) add_burst(bursts, run, CONFETTI, flag_top(run));
    if (happened & EVENT_DEATH && state->death == DEATH_BITTEN)
        add_burst(bursts, run, POP, (Point){foot.x, foot.y - EYE_LIFT});
    else if (happened & EVENT_DEATH)
        add_burst(bursts, run, SPLASH, (Point){foot.x, WORLD_FLOOR});
    if (happened & EVENT_FINISH || (state->finished && is_due(run, FIREWORKS_PER_SECOND)))
        add_burst(bursts, run, CONFETTI,
                  (Point){foot.x + random_between(0, bursts->count, -220, 240), 40});
}

void bursts_tick(Bursts *bursts, const Run *run) {
    if (run->events.happened & EVENT_SPAWN) *bursts = (Bursts){0};
    add_event_bursts(bursts, run);
    memmove(bursts->trail + 1, bursts->trail, sizeof bursts->trail - sizeof *bursts->trail);
    bursts->trail[0] = (Point){run->state.x, run->state.y - EYE_LIFT};
    double wanted = run->state.chain >= TRAIL_CHAIN ? (double)run->state.chain / MAX_CHAIN : 0;
    bursts->trail_strength +=
        (wanted - bursts->trail_strength) * approach(1.0 / run->rules.ticks_per_second, TRAIL_LAG);
}

static Particle particle_of(const Burst *burst, uint64_t seed, int number, double age) {
    const BurstKind *kind = &KINDS[burst->kind];
    uint64_t bits = random_bits(seed, (uint64_t)number);
    float fan = (number + random_between(bits, 0, 0, 1)) / kind->count * 2 - 1;
    double reach =
        kind->speed * random_between(bits, 1, 0.3f, 1) * DRAG_LAG * approach(age, DRAG_LAG);
    float life_left = saturate(1 - age / kind->seconds);
    return (Particle){
        .at = {burst->at.x + sinf(fan * kind->spread) * reach,
               burst->at.y - cosf(fan * kind->spread) * reach + kind->gravity * age * age / 2},
        .depth = random_between(bits, 2, -1, 1) * (1 - life_left),
        .radius = kind->radius * random_between(bits, 3, 0.7f, 1.2f) * sqrtf(life_left),
        .angle = random_between(bits, 4, -9, 9) * (float)age,
        .opacity = saturate(life_left * 3),
        .square = kind->square,
        .paint = kind->paint + (Paint)(bits % (unsigned)kind->paints),
    };
}

// A trail in the rainbow's colours, which grows with the chain of bounces.
static int trail_particles(const Bursts *bursts, float alpha, Particle *particles) {
    int length = (int)(bursts->trail_strength * (TRAIL_POINTS - 1) + 0.5f), count = 0;
    for (int i = length - 1; i > 0; i--) {
        if (bursts->trail[i + 1].x == 0) continue;
        float life_left = 1 - (float)i / length;
        particles[count++] = (Particle){
            .at = point_between(bursts->trail[i + 1], bursts->trail[i], alpha),
            .radius = EYE_RADIUS * (0.15f + 0.6f * life_left),
            .opacity = 0.35f + 0.6f * life_left,
            .paint = PAINT_BAND + (Paint)(i * STAGE_COUNT / length),
        };
    }
    return count;
}

int bursts_particles(const Bursts *bursts, const FrameInput *frame,
                     Particle particles[MAX_PARTICLES]) {
    if (frame->style.reduced_motion) return 0;
    int count = trail_particles(bursts, frame->alpha, particles);
    double now = frame_seconds(frame) + frame->linger;
    for (unsigned back = 1; back <= MAX_BURSTS && back <= bursts->count; back++) {
        const Burst *burst = &bursts->recent[(bursts->count - back) % MAX_BURSTS];
        const BurstKind *kind = &KINDS[burst->kind];
        double age = now - burst->seconds;
        for (int i = 0; age < kind->seconds && i < kind->count && count < MAX_PARTICLES; i++)
            particles[count++] = particle_of(burst, bursts->count - back, i, fmax(age, 0));
    }
    return count;
}
