#include "unit.h"

#include "engine/base/random.h"
#include "game/run/history.h"

#include <stdlib.h>

static Input input_at(int64_t tick) {
    return (Input){.move = 1, .jump = random_bits(1, (uint64_t)tick / 9) % 2};
}

static Run play_to(History *history, Run run, int64_t tick) {
    while (run.state.tick < tick) {
        run_step(&run, input_at(run.state.tick));
        if (history) history_keep(history, &run);
    }
    return run;
}

static void assert_same_run(Run a, Run b) {
    assert_int_equal(a.state.tick, b.state.tick);
    assert_true(a.state.x == b.state.x && a.state.y == b.state.y && a.state.vy == b.state.vy);
    assert_int_equal(a.state.score, b.state.score);
    assert_int_equal(a.deaths, b.deaths);
    assert_int_equal(a.ticks_played, b.ticks_played);
}

TEST(a_rewound_run_is_the_run_as_it_was_and_goes_on_the_same) {
    History *history = calloc(1, sizeof *history);
    Run start = run_start((Setup){.mode = MODE_JOURNEY, .seed = 4});
    history_start(history, &start);
    Run end = play_to(history, start, 9000);
    assert_true(end.deaths > 0);
    Run earlier = history_recall(history, &end, 60 * 60);
    assert_same_run(earlier, play_to(NULL, start, 9000 - 60 * 60));
    assert_same_run(play_to(history, earlier, 9000), end);
    free(history);
}

TEST(it_stops_at_the_oldest_moment_of_this_run) {
    History *history = calloc(1, sizeof *history);
    Run continued = play_to(NULL, run_start((Setup){.mode = MODE_JOURNEY}), 47);
    history_start(history, &continued);
    Run long_run = play_to(history, continued, 100);
    assert_same_run(history_recall(history, &long_run, 99999), continued);
    long_run = play_to(history, long_run, 5000);
    Run oldest = history_recall(history, &long_run, 99999);
    assert_in_range(oldest.state.tick, 5000 - HISTORY_TICKS, 5000 - 60 * 60);
    assert_same_run(history_recall(history, &oldest, 1), oldest);

    Run start = run_start((Setup){.mode = MODE_CLASSIC, .seed = 2});
    history_start(history, &start);
    assert_same_run(history_recall(history, &start, 5), start);
    Run short_run = play_to(history, start, 30);
    assert_same_run(history_recall(history, &short_run, 100), start);
    free(history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewound_run_is_the_run_as_it_was_and_goes_on_the_same),
        cmocka_unit_test(it_stops_at_the_oldest_moment_of_this_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
