// Properties of the classic rules that hold for any seed and any input.
#include "unit.h"

#include "engine/base/random.h"
#include "game/sim/classic.h"
#include "game/sim/step.h"
#include "game/sim/terrain.h"

static const Setup CLASSIC = {.mode = MODE_CLASSIC};

TEST(gaps_are_single_and_heights_in_range) {
    Rules rules = rules_for(CLASSIC);
    for (uint64_t seed = 0; seed < 50; seed++) {
        State state = sim_start(&rules, seed);
        int64_t from = seed % 2 ? START_BLOCK : 4000000000;
        int gaps = 0;
        for (int64_t i = from; i < from + 2000; i++) {
            Block block = terrain_block(&state, &rules, i);
            gaps += !block.solid;
            if (block.solid)
                assert_in_range(block.top, 80, 129);
            else
                assert_true(terrain_block(&state, &rules, i + 1).solid);
        }
        assert_in_range(gaps, 380, 540); // 0.3 / 1.3 of the blocks
    }
}

TEST(events_agree_with_the_state) {
    Rules rules = rules_for(CLASSIC);
    State state = sim_start(&rules, 7);
    int coins = 0;
    for (uint64_t tick = 0; tick < 200000; tick++) {
        uint64_t bits = random_bits(1, tick / 6);
        Input input = {.move = (int8_t)(bits % 5 == 0 ? -1 : bits % 5 > 1), .jump = bits >> 9 & 1};
        State before = state;
        Events events = sim_step(&state, &rules, input);
        bool took_coin = events.happened & EVENT_COIN;
        coins += took_coin;
        assert_int_equal(!!(events.happened & EVENT_SPAWN), before.death != DEATH_NONE);
        assert_int_equal(!!(events.happened & EVENT_DEATH), state.death != DEATH_NONE);
        assert_int_equal(state.score, (before.death ? 0 : before.score) + took_coin);
        assert_true(state.x > 0);
        assert_true(state.death || state.y <= WORLD_FLOOR);
    }
    assert_true(coins > 100);
}

TEST(changes_last_for_400_blocks_and_never_leak_ahead) {
    Changes changes = {0};
    for (int64_t block = 0; block < 3000; block++) {
        changes_follow(&changes, block);
        assert_false(changes_coin_taken(&changes, block, 0));
        changes_take_coin(&changes, block, 0);
        if (block % PURPLE_PERIOD == 0) {
            assert_true(changes_purple_top(&changes, block, -1) == -1);
            changes_set_purple_top(&changes, block, (double)block + 0.5);
        }
        for (int64_t behind = block; behind >= 0 && behind >= block - 400; behind--) {
            assert_true(changes_coin_taken(&changes, behind, 0));
            if (behind % PURPLE_PERIOD == 0)
                assert_true(changes_purple_top(&changes, behind, -1) == (double)behind + 0.5);
        }
    }
    changes_follow(&changes, 2000);
    assert_false(changes_coin_taken(&changes, 2000, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_are_single_and_heights_in_range),
        cmocka_unit_test(events_agree_with_the_state),
        cmocka_unit_test(changes_last_for_400_blocks_and_never_leak_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
