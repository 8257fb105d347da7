// How jumping feels under the Journey rules, to the tick.
#include "sim_bench.h"

#include "game/sim/chain.h"

enum { LEVEL_GROUND = 31, BEFORE_STEP = 13, BEFORE_WALL = 19, BEFORE_GAP = 25 };

static Bench just_off_a_ledge(void) {
    Bench bench = journey_at(BEFORE_GAP);
    for (int tick = 0; bench.state.grounded; tick++) {
        assert_true(tick < 100);
        hold(&bench, RIGHT, 1);
    }
    return bench;
}

// In a short hop on level ground; the landing comes on the tick after `ticks` more.
static Bench before_landing(int ticks) {
    Bench bench = journey_at(LEVEL_GROUND);
    hold(&bench, RIGHT_JUMP, 12);
    Bench ahead = bench;
    hold(&bench, RIGHT, hold_until(&ahead, RIGHT, EVENT_LAND) - 1 - ticks);
    return bench;
}

static void bounce_once(Bench *bench, int8_t move) {
    hold(bench, (Input){move, true}, 5);
    hold_until(bench, (Input){move, false}, EVENT_LAND);
    assert_true(hold(bench, (Input){move, true}, 1) & EVENT_BOUNCE);
}

TEST(coyote_time_is_100_ms) {
    for (int late = 2; late < 10; late++) { // the first tick in the air has passed
        Bench bench = just_off_a_ledge();
        hold(&bench, RIGHT, late - 2);
        assert_int_equal(!!(hold(&bench, RIGHT_JUMP, 1) & EVENT_JUMP), late <= 6);
    }
}

TEST(coyote_time_gives_no_second_jump) {
    Bench bench = journey_at(LEVEL_GROUND);
    assert_true(hold(&bench, JUMP, 1) & EVENT_JUMP);
    hold(&bench, STILL, 1);
    assert_false(hold(&bench, JUMP, 5) & EVENT_JUMP);
}

TEST(a_tap_up_to_117_ms_before_landing_bounces) {
    for (int early = 0; early < 11; early++) {
        Bench bench = before_landing(early);
        bool cued = sim_bounce_ready(&bench.state, &bench.rules);
        uint32_t happened = hold(&bench, RIGHT_JUMP, 1);
        happened |= hold(&bench, RIGHT, early + 3);
        assert_int_equal(!!(happened & EVENT_JUMP), early <= 7);
        assert_int_equal(!!(happened & EVENT_BOUNCE), early <= 7);
        assert_int_equal(cued, early <= 7);
    }
}

TEST(a_jump_up_to_83_ms_after_landing_bounces) {
    for (int late = 1; late < 10; late++) {
        Bench bench = before_landing(0);
        hold(&bench, RIGHT, late);
        assert_int_equal(sim_bounce_ready(&bench.state, &bench.rules), late <= 5);
        uint32_t happened = hold(&bench, RIGHT_JUMP, 1);
        assert_true(happened & EVENT_JUMP);
        assert_int_equal(!!(happened & EVENT_BOUNCE), late <= 5);
    }
}

// The eye touches the last unit of a ledge for one tick. A tap on either side of that must work.
TEST(buffer_and_coyote_time_work_together) {
    Bench start = just_off_a_ledge();
    start.state.x -= 11 * start.state.vx;
    start.state.y -= 34;
    start.state.vy = 2;
    start.state.jump = (Jump){0};
    Bench ahead = start;
    int landing = hold_until(&ahead, RIGHT, EVENT_LAND);
    hold(&ahead, RIGHT, 1);
    assert_false(ahead.state.grounded);
    for (int press = landing - 7; press <= landing + 6; press++) {
        Bench bench = start;
        hold(&bench, RIGHT, press - 1);
        uint32_t happened = hold(&bench, RIGHT_JUMP, 1);
        assert_true((happened | hold(&bench, RIGHT, 8)) & EVENT_JUMP);
    }
}

TEST(holding_longer_jumps_higher) {
    double lowest = 0, height = 0;
    for (int ticks = 1; ticks < 20; ticks += 3) {
        Bench bench = journey_at(LEVEL_GROUND);
        double ground = bench.state.y, before = height;
        hold(&bench, JUMP, ticks);
        height = ground - rise(&bench, STILL);
        assert_true(height > before);
        if (ticks == 1) lowest = height;
    }
    assert_in_range(lowest, 22, 30);
    assert_in_range(height, 65, 70);
}

TEST(a_held_jump_hangs_at_the_top) {
    Bench held = journey_at(LEVEL_GROUND);
    hold(&held, JUMP, 19);
    Bench let_go = held;
    int gained = hold_until(&held, JUMP, EVENT_LAND) - hold_until(&let_go, STILL, EVENT_LAND);
    assert_in_range(gained, 3, 8);
}

TEST(a_held_key_jumps_once) {
    Bench bench = journey_at(LEVEL_GROUND);
    hold(&bench, JUMP, 1);
    assert_false(hold(&bench, JUMP, 200) & EVENT_JUMP);
}

TEST(a_ledge_missed_by_a_little_is_caught) {
    for (int below = 2; below < 20; below += 3) {
        Bench bench = journey_at(BEFORE_WALL);
        hold(&bench, RIGHT, 20);
        double ledge = block_of(&bench, BEFORE_WALL + 1).top;
        bench.state.y = ledge + below;
        bench.state.grounded = false;
        hold(&bench, RIGHT, 2);
        assert_int_equal(bench.state.y == ledge, below <= 12);
    }
}

TEST(a_step_of_one_row_is_a_wall) {
    Bench bench = journey_at(BEFORE_STEP);
    hold(&bench, RIGHT, 60);
    assert_int_equal(block_at(bench.state.x), BEFORE_STEP);
}

TEST(a_chain_builds_speed_and_a_miss_only_breaks_it) {
    Bench bench = journey_at(LEVEL_GROUND);
    for (int link = 1; link <= MAX_CHAIN + 2; link++) {
        bounce_once(&bench, 1);
        assert_int_equal(bench.state.chain, link < MAX_CHAIN ? link : MAX_CHAIN);
    }
    assert_true(bench.state.vx == 4);
    int score = bench.state.score;
    uint32_t happened = hold(&bench, RIGHT, 60);
    assert_true(happened & EVENT_CHAIN_BROKEN);
    assert_false(happened & EVENT_DEATH);
    assert_true(bench.state.chain == 0 && bench.state.vx == 3 && bench.state.score >= score);
}

TEST(a_chain_multiplies_coins_taken_in_the_air) {
    static const int WORTH[MAX_CHAIN + 1] = {1, 1, 2, 2, 3, 3, 4, 4, 5};
    for (int chain = 0; chain <= MAX_CHAIN; chain++) {
        Bench bench = journey_at(LEVEL_GROUND + 3);
        hold(&bench, JUMP, 1);
        bench.state.chain = chain;
        hold_until(&bench, JUMP, EVENT_COIN);
        assert_false(bench.state.grounded);
        assert_int_equal(bench.state.score, WORTH[chain]);
    }
}

// With right held and each bounce on time, only the first jump's moment is left to choose.
TEST(the_bounce_lessons_coins_lie_on_the_flight_of_a_chain) {
    int clean_sweeps = 0;
    for (int run_up = 0; run_up < 60; run_up++) {
        Bench bench = journey_at(LEVEL_GROUND);
        hold(&bench, RIGHT, run_up);
        for (int bounce = 0; bounce < MAX_CHAIN; bounce++) {
            hold(&bench, RIGHT_JUMP, 30);
            hold_until(&bench, RIGHT, EVENT_LAND);
        }
        int left = 0;
        for (int block = PIECE_BLOCKS; block < 2 * PIECE_BLOCKS; block++)
            left += block_of(&bench, block).coin_count;
        clean_sweeps += left == 0;
    }
    assert_true(clean_sweeps >= 4);
}

TEST(bouncing_on_the_spot_keeps_a_chain_without_growing_it) {
    Bench bench = journey_at(LEVEL_GROUND);
    for (int i = 0; i < 5; i++)
        bounce_once(&bench, 0);
    assert_int_equal(bench.state.chain, 1);
}

TEST(mashing_jumps_but_does_not_bounce) {
    Bench bench = before_landing(8);
    uint32_t happened = 0;
    for (int tick = 0; tick < 10; tick++)
        happened |= hold(&bench, tick % 4 < 2 ? RIGHT_JUMP : RIGHT, 1);
    assert_true(happened & EVENT_JUMP);
    assert_false(happened & EVENT_BOUNCE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coyote_time_is_100_ms),
        cmocka_unit_test(coyote_time_gives_no_second_jump),
        cmocka_unit_test(a_tap_up_to_117_ms_before_landing_bounces),
        cmocka_unit_test(a_jump_up_to_83_ms_after_landing_bounces),
        cmocka_unit_test(buffer_and_coyote_time_work_together),
        cmocka_unit_test(holding_longer_jumps_higher),
        cmocka_unit_test(a_held_jump_hangs_at_the_top),
        cmocka_unit_test(a_held_key_jumps_once),
        cmocka_unit_test(a_ledge_missed_by_a_little_is_caught),
        cmocka_unit_test(a_step_of_one_row_is_a_wall),
        cmocka_unit_test(a_chain_builds_speed_and_a_miss_only_breaks_it),
        cmocka_unit_test(a_chain_multiplies_coins_taken_in_the_air),
        cmocka_unit_test(the_bounce_lessons_coins_lie_on_the_flight_of_a_chain),
        cmocka_unit_test(bouncing_on_the_spot_keeps_a_chain_without_growing_it),
        cmocka_unit_test(mashing_jumps_but_does_not_bounce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
