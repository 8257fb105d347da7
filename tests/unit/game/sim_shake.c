// Ten million ticks of random input in each mode, with what must always hold checked on every one.
#include "sim_bench.h"

#include "engine/base/random.h"
#include "game/sim/chain.h"

#include <math.h>

enum { RUNS = 2000, RUN_TICKS = 5000 };

// cmocka's assertions are calls, which would take most of the time here.
#define REQUIRE(condition) ((condition) ? (void)0 : assert_true(!#condition))

static void check_bounds(const State *state, const Rules *rules) {
    REQUIRE(state->x >= 3 * BLOCK_WIDTH && block_at(state->x) <= state->furthest_block);
    REQUIRE(state->y > -200 && (state->death || state->y <= WORLD_FLOOR));
    REQUIRE(fabs(state->vx) <= 5 && isfinite(state->vy));
    REQUIRE(state->chain >= 0 && state->chain <= (rules->chains ? MAX_CHAIN : 0));
    REQUIRE(state->stage >= 0 && state->stage < STAGE_COUNT);
    REQUIRE(!(rules->no_deaths && state->death));
    REQUIRE(state->over == (state->finished || (rules->one_life && state->death)));
}

static void check_events(const State *before, const State *after, const Rules *rules,
                         uint32_t happened) {
    REQUIRE(after->tick == before->tick + 1);
    REQUIRE(!!(happened & EVENT_SPAWN) == !!before->death);
    REQUIRE(!!(happened & EVENT_DEATH) == !!after->death);
    REQUIRE(!!(happened & EVENT_FINISH) == after->finished);
    REQUIRE(!!(happened & EVENT_STAGE) == (after->stage != before->stage));
    REQUIRE(!!(happened & EVENT_CHECKPOINT) == (after->checkpoint > before->checkpoint));
    REQUIRE(after->chain <= before->chain || happened & (EVENT_BOUNCE | EVENT_PLANT_BOUNCE));
    REQUIRE(after->chain >= before->chain || happened & (EVENT_CHAIN_BROKEN | EVENT_DEATH));
    int gained = after->score - (rules->mode == MODE_CLASSIC && before->death ? 0 : before->score);
    REQUIRE(happened & EVENT_COIN ? gained >= 1 && gained <= chain_multiplier(MAX_CHAIN)
                                  : gained == 0);
}

// The eye is never inside the ground, and never jumps from place to place.
static void check_course(const State *before, const Bench *bench) {
    const State *state = &bench->state;
    if (before->death) return;
    REQUIRE(fabs(state->x - before->x) <= 5 && fabs(state->y - before->y) <= 20);
    REQUIRE(state->y <= block_of(bench, block_at(state->x)).top + bench->rules.step_height);
}

// Returns every event seen. Half of the runs cannot die, so that they get far.
static uint32_t shake(Mode mode) {
    uint32_t seen = 0;
    for (uint64_t run = 0, ticks = 0; ticks < (uint64_t)RUNS * RUN_TICKS; run++) {
        int64_t start =
            mode == MODE_CLASSIC ? START_BLOCK : (int64_t)(1 + run / 2 % 30) * PIECE_BLOCKS;
        Bench bench = bench_at((Setup){mode, run, .no_deaths = run % 2}, start);
        for (uint64_t tick = 0; tick < RUN_TICKS && !bench.state.over; tick++, ticks++) {
            uint64_t way = random_bits(run, tick / (1 + run % 23)) % 8;
            Input input = {.move = (int8_t)(way < 2 ? -1 : way > 2),
                           .jump = random_bits(~run, tick / (1 + run % 13)) & 1};
            State before = bench.state;
            uint32_t happened = hold(&bench, input, 1);
            check_bounds(&bench.state, &bench.rules);
            check_events(&before, &bench.state, &bench.rules, happened);
            if (mode != MODE_CLASSIC) check_course(&before, &bench);
            seen |= happened;
        }
    }
    return seen;
}

enum {
    EVERY_EVENT = 2 * EVENT_RESCUE - 1,
    JOURNEY_ONLY = EVENT_CHECKPOINT | EVENT_FINISH,
    COURSE_ONLY = EVENT_BOUNCE | EVENT_CHAIN_BROKEN | EVENT_PLANT_BOUNCE | EVENT_STAGE,
};

TEST(classic) {
    assert_int_equal(shake(MODE_CLASSIC), EVERY_EVENT & ~JOURNEY_ONLY & ~COURSE_ONLY);
}

TEST(journey) {
    assert_int_equal(shake(MODE_JOURNEY), EVERY_EVENT);
}

TEST(endless_and_daily) {
    for (Mode mode = MODE_ENDLESS; mode <= MODE_DAILY; mode++)
        assert_int_equal(shake(mode), EVERY_EVENT & ~JOURNEY_ONLY & ~EVENT_SPAWN);
}

// Right is held throughout, and jump is held, or tapped at any steady rate.
TEST(no_fixed_pattern_of_keys_gets_through_a_journey) {
    for (int period = 1; period <= 60; period++) {
        Bench bench =
            bench_at((Setup){.mode = MODE_JOURNEY, .seed = (uint64_t)period}, START_BLOCK);
        for (int tick = 0; tick < 60 * 60 * 6; tick++)
            hold(&bench, (Input){1, tick % period <= period * 2 / 3}, 1);
        assert_false(bench.state.finished);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic),
        cmocka_unit_test(journey),
        cmocka_unit_test(endless_and_daily),
        cmocka_unit_test(no_fixed_pattern_of_keys_gets_through_a_journey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
