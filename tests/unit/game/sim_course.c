// Each stage's idea, checkpoints, the ending and the assists.
#include "sim_bench.h"

#include "game/sim/plant.h"

enum {
    FIRST_GAP = 26,
    PURPLE = JOURNEY_STAGE_BLOCKS + 16,
    PLANT = 2 * JOURNEY_STAGE_BLOCKS + 6,
    CLOUD = 3 * JOURNEY_STAGE_BLOCKS + 5,
    ROLLING = 4 * JOURNEY_STAGE_BLOCKS + 6,
};

static void wait_for_phase(Bench *bench, int phase) {
    while (plant_phase(bench->state.tick, PLANT) != phase)
        hold(bench, STILL, 1);
}

TEST(purple_ground_flings_higher_the_longer_you_stay) {
    double highest = WORLD_FLOOR;
    for (int stay = 10; stay <= 70; stay += 15) {
        Bench bench = journey_at(PURPLE);
        assert_true(hold(&bench, STILL, stay) & EVENT_SINK);
        assert_true(block_of(&bench, PURPLE).sunk > 0);
        assert_true(bench.state.y == block_of(&bench, PURPLE).top);
        assert_true(hold(&bench, JUMP, 1) & EVENT_FLING);
        double top = rise(&bench, STILL); // letting go does not cut it short
        assert_true(top < highest - 15);
        assert_true(block_of(&bench, PURPLE).sunk == 0);
        highest = top;
    }
    assert_in_range(-highest, 70, 100);
}

TEST(purple_ground_holds_a_chain_and_drowns_the_greedy) {
    Bench bench = journey_at(PURPLE);
    bench.state.chain = 5;
    assert_false(hold(&bench, STILL, 80) & EVENT_CHAIN_BROKEN);
    hold_until(&bench, STILL, EVENT_DEATH);
    assert_int_equal(bench.state.death, DEATH_SANK);
}

TEST(a_plant_warns_once_and_then_bites_once) {
    Bench bench = journey_at(PLANT - 3);
    hold_until(&bench, STILL, EVENT_PLANT_WARNING);
    assert_true(block_of(&bench, PLANT).plant.warning > 0);
    assert_int_equal(hold_until(&bench, STILL, EVENT_PLANT_WARNING | EVENT_PLANT_BITE), 45);
    assert_true(block_of(&bench, PLANT).plant.bite == 1);
    assert_int_equal(hold_until(&bench, STILL, EVENT_PLANT_WARNING | EVENT_PLANT_BITE), 90);
}

// Jumps from the block before the plant, at every moment of its cycle.
TEST(a_plant_that_is_calm_at_take_off_never_bites) {
    for (int assisted = 0; assisted < 2; assisted++) {
        int bites = 0;
        for (int phase = 0; phase < PLANT_CYCLE; phase++) {
            Bench bench = bench_at((Setup){MODE_JOURNEY, .no_deaths = assisted}, PLANT - 1);
            wait_for_phase(&bench, phase);
            Plant plant = block_of(&bench, PLANT).plant;
            hold_until(&bench, RIGHT_JUMP, EVENT_DEATH | EVENT_LAND);
            if (bench.state.death != DEATH_BITTEN) continue;
            assert_true(plant.warning > 0 || plant.deadly);
            bites++;
        }
        assert_in_range(bites, assisted ? 0 : 10, assisted ? 0 : 40);
    }
}

TEST(a_bounce_on_a_plant_is_a_link_and_stuns_it) {
    Bench bench = journey_at(PLANT - 1);
    wait_for_phase(&bench, PLANT_BITES_AT - 25);
    hold_until(&bench, RIGHT, EVENT_PLANT_BOUNCE);
    assert_true(bench.state.chain == 1 && block_of(&bench, PLANT).plant.stunned);
    for (int bounce = 0; bounce < 10; bounce++) {
        hold_until(&bench, STILL, EVENT_PLANT_BOUNCE | EVENT_DEATH);
        assert_int_equal(bench.state.death, DEATH_NONE);
    }
}

TEST(a_cloud_is_solid_from_above_only) {
    Bench bench = journey_at(CLOUD);
    Block block = block_of(&bench, CLOUD);
    assert_true(block.cloud && bench.state.y == block.top);
    assert_true(rise(&bench, JUMP) < block.cloud_top);
    hold_until(&bench, JUMP, EVENT_LAND);
    assert_true(bench.state.y == block.cloud_top);
}

TEST(rolling_ground_carries_the_eye) {
    Bench bench = journey_at(ROLLING);
    double min = WORLD_FLOOR, max = 0;
    for (int tick = 0; tick < 200; tick++) {
        hold(&bench, STILL, 1);
        assert_true(bench.state.grounded && bench.state.y == block_of(&bench, ROLLING).top);
        min = bench.state.y < min ? bench.state.y : min;
        max = bench.state.y > max ? bench.state.y : max;
    }
    assert_in_range(max - min, 43, 44);
}

static int coins_on_first_cloud(const Bench *bench) {
    return block_of(bench, CLOUD).coin_count + block_of(bench, CLOUD + 1).coin_count;
}

TEST(a_death_goes_back_to_the_checkpoint_and_keeps_the_coins) {
    const int64_t checkpoint = 3 * JOURNEY_STAGE_BLOCKS;
    Bench bench = journey_at(checkpoint - 1);
    assert_int_equal(block_of(&bench, checkpoint).marker, MARKER_CHECKPOINT);
    hold_until(&bench, RIGHT, EVENT_CHECKPOINT);
    assert_int_equal(bench.state.stage, 3);
    assert_int_equal(block_of(&bench, checkpoint).marker, MARKER_REACHED);
    hold(&bench, RIGHT, 67); // to the block before the first cloud
    hold_until(&bench, RIGHT_JUMP, EVENT_COIN);
    hold_until(&bench, RIGHT, EVENT_DEATH);
    State dead = bench.state;
    int coins_left = coins_on_first_cloud(&bench);
    assert_true(dead.score > 0 && coins_left < 4 && bench.rules.death_pause <= 0.4 - 1.0 / 60);

    assert_true(hold(&bench, RIGHT_JUMP, 1) & EVENT_JUMP); // in control on the very first tick
    assert_int_equal(block_at(bench.state.x), checkpoint);
    assert_int_equal(bench.state.score, dead.score);
    assert_int_equal(coins_on_first_cloud(&bench), coins_left);
}

TEST(the_journey_ends_and_then_only_the_tick_changes) {
    Bench bench = journey_at(JOURNEY_FINISH_BLOCK - 2);
    assert_int_equal(block_of(&bench, JOURNEY_FINISH_BLOCK).marker, MARKER_FINISH);
    hold_until(&bench, RIGHT, EVENT_FINISH);
    State end = bench.state;
    assert_true(end.finished && end.over);
    assert_int_equal(hold(&bench, RIGHT_JUMP, 100), 0);
    assert_true(bench.state.x == end.x && bench.state.y == end.y);
    assert_int_equal(bench.state.tick, end.tick + 100);
}

TEST(endless_has_one_life_and_speeds_up) {
    Bench near = bench_at((Setup){.mode = MODE_ENDLESS}, START_BLOCK);
    Bench far = bench_at((Setup){.mode = MODE_ENDLESS}, 200 * PIECE_BLOCKS);
    hold(&near, RIGHT, 8);
    hold(&far, RIGHT, 8);
    assert_true(near.state.vx < 3.01 && far.state.vx == 4);
    int64_t gap = block_at(far.state.x);
    for (Block block; (block = block_of(&far, gap)).solid || block.cloud || block.plant.present;)
        gap++;
    far.state.x = block_middle(gap);
    hold_until(&far, STILL, EVENT_DEATH);
    assert_true(far.state.over && !far.state.finished);
}

TEST(no_coin_comes_back_for_walking_far_back) {
    Bench bench = journey_at(50);
    bench.state.furthest_block = 45 + REMEMBERED_BEHIND;
    hold(&bench, (Input){.move = -1}, 300);
    assert_int_equal(block_at(bench.state.x), 45);
}

TEST(the_no_deaths_assist_throws_the_eye_back_up) {
    Bench bench = bench_at((Setup){MODE_JOURNEY, .no_deaths = true}, FIRST_GAP - 1);
    hold_until(&bench, RIGHT, EVENT_RESCUE);
    assert_false(hold(&bench, RIGHT, 100) & EVENT_DEATH);
    assert_true(block_at(bench.state.x) > FIRST_GAP && bench.state.grounded);
}

TEST(the_slow_assist_changes_only_the_rate) {
    for (int mode = 0; mode < SEEDED_MODE_COUNT; mode++) {
        Bench usual = bench_at((Setup){.mode = mode}, START_BLOCK);
        Bench slow = bench_at((Setup){mode, .slow = true}, START_BLOCK);
        assert_int_equal(slow.rules.ticks_per_second * 10, usual.rules.ticks_per_second * 7);
        assert_int_equal(hold(&slow, RIGHT_JUMP, 150), hold(&usual, RIGHT_JUMP, 150));
        assert_true(slow.state.x == usual.state.x && slow.state.y == usual.state.y);
    }
}

TEST(the_daily_seed_is_the_utc_date) {
    assert_int_equal(daily_seed(0), 19700101);
    assert_int_equal(daily_seed(1709251199), 20240229);
    assert_int_equal(daily_seed(1709251200), 20240301);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(purple_ground_flings_higher_the_longer_you_stay),
        cmocka_unit_test(purple_ground_holds_a_chain_and_drowns_the_greedy),
        cmocka_unit_test(a_plant_warns_once_and_then_bites_once),
        cmocka_unit_test(a_plant_that_is_calm_at_take_off_never_bites),
        cmocka_unit_test(a_bounce_on_a_plant_is_a_link_and_stuns_it),
        cmocka_unit_test(a_cloud_is_solid_from_above_only),
        cmocka_unit_test(rolling_ground_carries_the_eye),
        cmocka_unit_test(a_death_goes_back_to_the_checkpoint_and_keeps_the_coins),
        cmocka_unit_test(the_journey_ends_and_then_only_the_tick_changes),
        cmocka_unit_test(endless_has_one_life_and_speeds_up),
        cmocka_unit_test(no_coin_comes_back_for_walking_far_back),
        cmocka_unit_test(the_no_deaths_assist_throws_the_eye_back_up),
        cmocka_unit_test(the_slow_assist_changes_only_the_rate),
        cmocka_unit_test(the_daily_seed_is_the_utc_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
