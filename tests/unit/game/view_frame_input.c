// What is drawn between two ticks.
#include "unit.h"

#include "game/sim/layout.h"
#include "game/view/common/frame_input.h"

#include <math.h>

TEST(the_eye_is_between_its_ticks_except_across_a_respawn) {
    Run run = run_start((Setup){MODE_CLASSIC, 42});
    int respawns = 0;
    while (run.state.tick < 2000) {
        run_step(&run, (Input){1, run.state.tick % 30 == 0});
        bool respawned = run.events.happened & EVENT_SPAWN;
        double wanted = respawned ? run.state.x : (run.previous.x + run.state.x) / 2;
        assert_true(fabs(frame_eye(&(FrameInput){.run = &run, .alpha = 0.5f}, &run).x - wanted) <
                    1e-3);
        respawns += respawned && fabs(run.previous.x - run.state.x) > BLOCK_WIDTH;
    }
    assert_true(respawns > 0);
}

TEST(ground_that_moves_is_between_its_ticks) {
    Run run = run_start((Setup){MODE_JOURNEY, 1});
    for (int tick = 0; tick < 20; tick++)
        run_step(&run, (Input){0});
    int moved = 0;
    for (int64_t index = 0; index < JOURNEY_FINISH_BLOCK; index++) {
        double before = terrain_block(&run.previous, &run.rules, index).top;
        double after = terrain_block(&run.state, &run.rules, index).top;
        double shown = frame_block(&(FrameInput){.run = &run, .alpha = 0.5f}, index).top;
        assert_true(fabs(shown - (before + after) / 2) < 1e-3);
        moved += fabs(before - after) > 0.1;
    }
    assert_true(moved > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_is_between_its_ticks_except_across_a_respawn),
        cmocka_unit_test(ground_that_moves_is_between_its_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
