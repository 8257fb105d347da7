// The time keys do the same however slow the frames are.
#include "session_rig.h"

static Rig *frozen_run(void) {
    Rig *rig = rig_open((Options){.setup = {MODE_JOURNEY, 1}, .has_mode = true, .has_seed = true});
    rig_wait(rig, 2);
    assert_true(time_keys_press(&rig->time_keys, &rig->session.match, KEY_FREEZE));
    assert_true(rig->session.match.run.state.tick > 60);
    return rig;
}

TEST(steps_and_rewinds_within_one_frame_keep_their_order) {
    static const int KEYS[] = {KEY_STEP, KEY_STEP, KEY_STEP, KEY_REWIND};
    Rig *rig = frozen_run();
    Match *match = &rig->session.match;
    while (match->run.state.tick > 0)
        time_keys_press(&rig->time_keys, match, KEY_REWIND);
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        time_keys_press(&rig->time_keys, match, KEYS[i]);
    ticker_pass_time(&rig->ticker, 0);
    assert_int_equal(match->run.state.tick, 2);
    rig_close(rig);
}

TEST(a_tap_after_a_slow_frame_goes_back_one_tick_and_holding_goes_on) {
    Rig *rig = frozen_run();
    Match *match = &rig->session.match;
    int64_t start = match->run.state.tick;
    time_keys_press(&rig->time_keys, match, KEY_REWIND);
    ticker_pass_time(&rig->ticker, 0.5);
    assert_int_equal(match->run.state.tick, start - 1);
    ticker_pass_time(&rig->ticker, 0.5);
    assert_int_equal(match->run.state.tick, start - 31);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(steps_and_rewinds_within_one_frame_keep_their_order),
        IN_NEW_HOME(a_tap_after_a_slow_frame_goes_back_one_tick_and_holding_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
