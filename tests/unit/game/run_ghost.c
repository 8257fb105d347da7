#include "game/run/ghost.h"

#include "unit.h"

static const Input RIGHT = {.move = 1};

static Ghost running_right(Setup setup, uint32_t ticks) {
    Replay replay = {.setup = setup};
    assert_true(replay_append(&replay, RIGHT, ticks));
    return ghost_from(replay, "");
}

static const Run *race(Ghost *ghost, Run *run, Input input) {
    run_step(run, input);
    ghost_follow(ghost, run);
    return ghost_showing(ghost);
}

TEST(it_repeats_its_run_tick_for_tick_and_then_goes) {
    Run run = run_start((Setup){MODE_JOURNEY, 3});
    Ghost ghost = running_right(run.setup, 500);
    ghost_follow(&ghost, &run);
    Run earlier = run;
    for (int tick = 1; tick <= 500; tick++) {
        assert_true(race(&ghost, &run, RIGHT)->state.x == run.state.x);
        if (tick == 60) earlier = run;
    }
    assert_null(race(&ghost, &run, RIGHT));
    ghost_follow(&ghost, &earlier);
    assert_true(ghost_showing(&ghost)->state.x == earlier.state.x);
    ghost_free(&ghost);
}

TEST(it_keeps_off_other_courses) {
    Run run = run_start((Setup){MODE_JOURNEY, 4});
    Ghost ghost = running_right((Setup){MODE_JOURNEY, 3}, 500), none = {0};
    assert_null(race(&ghost, &run, RIGHT));
    assert_null(race(&none, &run, RIGHT));
    ghost_free(&ghost);
}

TEST(in_classic_it_waits_for_the_next_life_and_is_always_in_the_same_world) {
    Run run = run_start((Setup){MODE_CLASSIC, 3});
    Ghost ghost = running_right(run.setup, 100000);
    int hidden = 0, shown_later = 0;
    for (int tick = 0; tick < 3000; tick++) {
        const Run *shown = race(&ghost, &run, (Input){.move = (int8_t)(tick % 2), tick > 1000});
        hidden += !shown;
        shown_later += shown && run.state.life > 0;
        assert_true(!shown || shown->state.world == run.state.world);
    }
    assert_true(hidden > 0 && shown_later > 0);
    ghost_free(&ghost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_repeats_its_run_tick_for_tick_and_then_goes),
        cmocka_unit_test(it_keeps_off_other_courses),
        cmocka_unit_test(in_classic_it_waits_for_the_next_life_and_is_always_in_the_same_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
