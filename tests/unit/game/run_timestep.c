#include "game/run/timestep.h"

#include "engine/base/random.h"
#include "unit.h"

static int frame(Timestep *timestep, double seconds, int ticks_per_second) {
    int ticks = 0;
    timestep_advance(timestep, seconds, ticks_per_second);
    while (timestep_take_tick(timestep, ticks_per_second))
        ticks++;
    return ticks;
}

TEST(every_display_rate_gives_the_same_ticks_and_even_motion) {
    const int displays[] = {30, 60, 144, 240};
    for (size_t i = 0; i < sizeof displays / sizeof *displays; i++) {
        for (int rate = 20; rate <= 60; rate += 40) {
            Timestep timestep = {0};
            int ticks = 0;
            float drawn_before = 0;
            for (int frames = 1; frames <= 10 * displays[i]; frames++) {
                ticks += frame(&timestep, 1.0 / displays[i], rate);
                float drawn_at = (float)ticks + timestep_alpha(&timestep, rate);
                bool steered = rate == displays[i];
                assert_float_equal(drawn_at, (float)frames * rate / displays[i],
                                   steered ? 0.5f : 0.001f);
                assert_float_equal(drawn_at - drawn_before, (float)rate / displays[i], 0.021f);
                drawn_before = drawn_at;
            }
            assert_in_range(ticks, 10 * rate - (rate == displays[i]), 10 * rate);
        }
    }
}

// Frames start up to 3 ms late, and the display is a little off 60 Hz.
TEST(at_60_hz_every_frame_takes_one_tick_and_shows_most_of_it) {
    const double displays[] = {59.94, 60, 60 / 0.995};
    for (int i = 0; i < 30; i++) {
        Timestep timestep = {.owed = i % 10 / 600.0};
        double late = 0;
        for (int frames = 0; frames < 5000; frames++) {
            double was_late = late;
            late = random_between(1, (uint64_t)frames, 0, 0.003f);
            int ticks = frame(&timestep, 1 / displays[i / 10] + late - was_late, 60);
            if (frames < 60) continue;
            assert_int_equal(ticks, 1);
            assert_true(timestep_alpha(&timestep, 60) > 0.5f);
        }
    }
}

TEST(a_slow_frame_is_made_up_but_a_stall_is_not) {
    Timestep timestep = {0};
    assert_int_equal(frame(&timestep, 0.1, 60), 6);
    assert_false(timestep_stalled(0.1));
    assert_int_equal(frame(&timestep, 60, 60), 15);
    assert_true(timestep_stalled(60));
    assert_int_equal(frame(&timestep, 0.001, 60), 0);
}

TEST(a_rest_holds_the_current_state_in_view) {
    Timestep timestep = {.rest = 0.3};
    assert_int_equal(frame(&timestep, 0.2, 20), 0);
    assert_float_equal(timestep_alpha(&timestep, 20), 1, 0);
    assert_int_equal(frame(&timestep, 0.16, 20), 1);
    assert_int_equal(frame(&timestep, 0.05, 20), 1);
}

TEST(frames_keep_to_the_refresh_rate_without_vsync) {
    int frames = 0;
    double due = 0;
    for (; due < 1; frames++)
        due = timestep_next_frame(due, due + 0.001, 144);
    assert_in_range(frames, 144, 148);
}

TEST(a_late_frame_is_not_followed_by_a_burst) {
    double due = timestep_next_frame(0, 5, 60);
    assert_true(timestep_next_frame(due, 5, 60) > 5.016);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_rate_gives_the_same_ticks_and_even_motion),
        cmocka_unit_test(at_60_hz_every_frame_takes_one_tick_and_shows_most_of_it),
        cmocka_unit_test(a_slow_frame_is_made_up_but_a_stall_is_not),
        cmocka_unit_test(a_rest_holds_the_current_state_in_view),
        cmocka_unit_test(frames_keep_to_the_refresh_rate_without_vsync),
        cmocka_unit_test(a_late_frame_is_not_followed_by_a_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
