#include "app/session/session.h"

#include "profile_home.h"

static const Setup SLOW = {MODE_ENDLESS, 9, .slow = true};

// On the title, with a record on the course SLOW.
static Session *open_session(void) {
    static const Options OPTIONS = {.setup.mode = MODE_JOURNEY};
    Session *session = malloc(sizeof *session);
    Error error;
    assert_true(session_open(session, &OPTIONS, &error));
    session_begin(session);
    assert_true(add_run(&session->profile, SLOW, 10, &error));
    return session;
}

static void close_session(Session *session) {
    Error error;
    assert_true(session_close(session, &error));
    free(session);
}

TEST(a_record_races_its_own_ghost_even_after_a_drop_or_with_ghosts_off) {
    Session *session = open_session();
    Match *match = &session->match;
    race_add_friend(&match->race, ghost_from(run_to(course(9), 3), "Ann"));
    session_play(session, (Request){.command = COMMAND_RACE, .course = SLOW});
    assert_ptr_equal(match_rivals(match, false).ghosts[0], &match->race.own);
    session_restart(session);
    assert_ptr_equal(match_rivals(match, false).ghosts[0], &match->race.own);
    session_play(session, (Request){.command = COMMAND_PLAY, .course = SLOW});
    assert_int_equal(match_rivals(match, false).count, 0);
    close_session(session);
}

TEST(a_restart_changes_only_the_assists_that_were_switched) {
    Session *session = open_session();
    session_play(session, (Request){.command = COMMAND_RACE, .course = SLOW});
    session->profile.settings.value[SETTING_NO_DEATHS] = true;
    session_restart(session);
    assert_true(session->match.run.setup.slow && session->match.run.setup.no_deaths);
    close_session(session);
}

TEST(a_better_run_in_another_copy_means_no_new_best) {
    Session *session = open_session();
    session_play(session, (Request){.command = COMMAND_PLAY, .course = course(4)});
    Profile other = {0};
    Error error;
    assert_true(add(&other, 4, 200, &error));
    profile_free(&other);
    Controls controls = {0};
    controls_press(&controls, KEY_RIGHT, INTENT_RIGHT);
    for (int tick = 0; tick < 120; tick++)
        match_step(&session->match, &controls, (Followers){0});
    assert_true(run_distance(&session->match.run) > 0);
    session_leave_run(session, true);
    assert_false(session->new_best);
    assert_non_null(records_find(&session->profile.records, course(4)));
    close_session(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(a_record_races_its_own_ghost_even_after_a_drop_or_with_ghosts_off),
        IN_NEW_HOME(a_restart_changes_only_the_assists_that_were_switched),
        IN_NEW_HOME(a_better_run_in_another_copy_means_no_new_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
