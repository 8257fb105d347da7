#include "app/session/replays.h"
#include "engine/base/link_data.h"
#include "engine/base/random.h"
#include "game/ui/viewer/viewer_layout.h"

#include "session_rig.h"

static Rig *watch_gold(void) {
    return rig_open((Options){.replay = GOLD_REPLAY});
}

static int64_t tick_of(const Rig *rig) {
    return rig->session.match.run.state.tick;
}

static void tap(Rig *rig, Button button) {
    Match *match = &rig->session.match;
    viewer_act(&match->viewer, viewer_action_of(button), &match->run, &match->timeline);
    viewer_release(&match->viewer, viewer_action_of(button));
    rig_wait(rig, 0);
}

static void seek_share(Rig *rig, double share) {
    viewer_seek_share(&rig->session.match.viewer, share, &rig->session.match.timeline);
    rig_wait(rig, 0);
}

static int64_t ticks_in_a_second(Rig *rig) {
    int64_t before = tick_of(rig);
    rig_wait(rig, 1);
    return tick_of(rig) - before;
}

TEST(speeds_go_from_a_quarter_to_eight_times_even_at_ten_frames_a_second) {
    Rig *rig = watch_gold();
    for (int i = 0; i < 5; i++)
        tap(rig, PAD_DOWN);
    for (int64_t expected = 15; expected <= 480; expected *= 2) {
        assert_int_equal(ticks_in_a_second(rig), expected);
        tap(rig, PAD_UP);
    }
    assert_int_equal(ticks_in_a_second(rig), 480);
    tap(rig, PAD_A);
    assert_int_equal(ticks_in_a_second(rig), 0);
    rig_close(rig);
}

TEST(keys_move_by_seconds_ticks_and_marks_and_a_held_one_winds_on) {
    Rig *rig = watch_gold();
    Match *match = &rig->session.match;
    tap(rig, KEY_RIGHT);
    tap(rig, '.');
    assert_int_equal(tick_of(rig), 301);
    tap(rig, KEY_LEFT);
    tap(rig, PAD_RIGHT_BUMPER);
    tap(rig, PAD_RIGHT_BUMPER);
    assert_int_equal(tick_of(rig), match->timeline.marks.items[1].tick - 120);
    tap(rig, PAD_LEFT_BUMPER);
    assert_int_equal(tick_of(rig), match->timeline.marks.items[0].tick - 120);
    viewer_act(&match->viewer, VIEWER_FORWARD, &match->run, &match->timeline);
    rig_wait(rig, 9);
    assert_true(match->run.state.finished);
    rig_close(rig);
}

TEST(after_any_seeking_the_replay_ends_as_it_did_and_can_be_reviewed) {
    Rig *rig = watch_gold();
    Match *match = &rig->session.match;
    const double shares[] = {0.7, 0.1, 1, 0, 0.98};
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++)
        seek_share(rig, shares[i]);
    rig_wait(rig, 8);
    assert_string_equal(rig_page(rig).title, "Journey complete!");
    assert_int_equal(record_of_replay(&match->source.recording, 0).score, 2925);
    assert_int_equal(rig->session.profile.records.count, 0);
    rig_choose(rig, "Back to the replay");
    assert_int_equal(tick_of(rig), timeline_ticks(&match->timeline) - 300);
    rig_close(rig);
}

TEST(taking_over_is_practice_that_restarts_from_there_and_keeps_nothing) {
    Rig *rig = watch_gold();
    Session *session = &rig->session;
    Replay gold = gold_replay();
    seek_share(rig, 0.9);
    int64_t there = tick_of(rig);
    replays_take_over(session);
    assert_int_equal(ticks_in_a_second(rig), 0);
    for (int round = 0; round < 2; round++) {
        rig_play(rig, &gold);
        assert_string_equal(rig_page(rig).table.caption, "A dead heat with gold");
        rig_choose(rig, "Again");
        assert_int_equal(tick_of(rig), there);
    }
    session_pause(session);
    rig_choose(rig, "Back to the replay");
    assert_true(match_is_replay(&session->match) && tick_of(rig) == there);
    replays_take_over(session);
    session_show_title(session);
    assert_true(session->profile.records.count == 0 && session->unfinished.count == 0);
    replay_free(&gold);
    rig_close(rig);
}

TEST(a_saved_replay_opens_from_the_title_and_a_bad_one_says_why) {
    Error error;
    assert_true(file_copy(GOLD_REPLAY, path_of("replays/Gold.REPLAY").text, &error));
    put("replays/bad.replay", BYTES("beholder-replay 1\nmode chess\n"));
    Rig *rig = rig_open((Options){0});
    rig_choose(rig, "Replays");
    rig_choose(rig, "?");
    assert_non_null(strstr(rig->session.notices.text, "bad.replay:2: unknown mode"));
    rig_choose(rig, "3:37");
    assert_true(match_is_replay(&rig->session.match));
    session_pause(&rig->session);
    rig_choose(rig, "Add a ghost");
    rig_choose(rig, "3:37");
    assert_false(match_is_watched(&rig->session.match));
    assert_int_equal(match_rivals(&rig->session.match, true).count, 1);
    rig_close(rig);
}

TEST(a_link_carries_a_run_and_is_refused_when_cut_or_too_long) {
    Replay gold = gold_replay(), read;
    Error error;
    char *link = replay_link(&gold, "https://example.org/", &error);
    assert_true(link && replay_load(link, &read, &error) && replay_equal(&gold, &read));
    replay_free(&read);
    link[strlen(link) - 9] = '\0';
    assert_false(replay_load(link, &read, &error));
    assert_string_equal(error.text, "the link is damaged or cut short");
    free(link);

    for (uint32_t i = 0; i < 15000; i++)
        replay_append(&gold, (Input){1, i % 2}, 1 + random_bits(1, i) % 20);
    assert_true(gold.ticks < MAX_REPLAY_LINK_TICKS);
    assert_null(replay_link(&gold, NULL, &error));
    assert_non_null(strstr(error.text, "too long for a link"));
    replay_free(&gold);

    char *code = link_encode("beholder-replay 1\nmode classic\nseed 1\n100000000 R\n"),
         endless[200];
    PRINT_TO(endless, "#replay=%s", code);
    assert_false(replay_load(endless, &read, &error));
    assert_non_null(strstr(error.text, "longer than the limit"));
    free(code);
}

TEST(each_control_takes_its_own_clicks_and_a_finger_gets_44_css_pixels) {
    const int sizes[][3] = {
        {1920, 1080, 0}, {800, 150, 0}, {360, 640, 1}, {390, 844, 1}, {844, 390, 1}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        ViewerLayout at = viewer_layout(sizes[i][0], sizes[i][1], (float)sizes[i][2]);
        for (int each = 0; each < VIEWER_CONTROL_COUNT; each++) {
            Rect rect = at.controls[each].rect;
            float left = at.x + rect.left * at.scale, right = at.x + rect.right * at.scale;
            float top = at.y + rect.top * at.scale, bottom = at.y + rect.bottom * at.scale;
            assert_true(left > 0 && right < sizes[i][0] && top > 0 && bottom < sizes[i][1]);
            assert_int_equal(viewer_action_at(&at, left + 1, top + 1), at.controls[each].action);
            assert_int_equal(viewer_action_at(&at, right - 1, bottom - 1),
                             at.controls[each].action);
            assert_true(!sizes[i][2] || (right - left >= 44 && bottom - top >= 44));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(speeds_go_from_a_quarter_to_eight_times_even_at_ten_frames_a_second),
        IN_NEW_HOME(keys_move_by_seconds_ticks_and_marks_and_a_held_one_winds_on),
        IN_NEW_HOME(after_any_seeking_the_replay_ends_as_it_did_and_can_be_reviewed),
        IN_NEW_HOME(taking_over_is_practice_that_restarts_from_there_and_keeps_nothing),
        IN_NEW_HOME(a_saved_replay_opens_from_the_title_and_a_bad_one_says_why),
        IN_NEW_HOME(a_link_carries_a_run_and_is_refused_when_cut_or_too_long),
        IN_NEW_HOME(each_control_takes_its_own_clicks_and_a_finger_gets_44_css_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
