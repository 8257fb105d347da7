// What the results and notices say after Continue, an edit, an import or a drop.
#include "app/profile/transfer.h"
#include "app/session/session_course.h"
#include "game/course/library.h"

#include "session_rig.h"

#define GROUND "########################################"
#define LONG_GROUND GROUND GROUND GROUND GROUND GROUND
#define FLAT_COURSE "beholder-course 1\nmap\n" GROUND

static Rig *open_title(void) {
    return rig_open((Options){.setup.mode = MODE_JOURNEY});
}

static void drop(Rig *rig, const char *path) {
    commands_take_event(&rig->session, (WindowEvent){.kind = WINDOW_DROP, .path = path});
}

static void drop_course(Rig *rig, const char *text) {
    put("mine.course", text, strlen(text));
    drop(rig, path_of("mine.course").text);
}

static void roll_until(Rig *rig, uint32_t tick) {
    Replay right = {0};
    replay_append(&right, (Input){.move = 1}, tick);
    rig_play(rig, &right);
    replay_free(&right);
}

static void solve(Rig *rig) {
    do
        session_update_course(&rig->session, 0.1);
    while (background_solver_is_busy(&rig->session.editor.background));
}

// Plays gold.replay's keys, with a visit to the title on the way.
static void play_in_two_sittings(Rig *rig) {
    Session *session = &rig->session;
    Replay gold = gold_replay();
    session_play(session, (Request){COMMAND_PLAY, gold.setup});
    for (ReplayCursor cursor = {0}; session->match.run.state.tick < gold.ticks / 2;)
        tick_run(&session->match.run, &session->match.source, replay_next(&gold, &cursor),
                 &(Followers){0});
    session_show_title(session);
    session_continue(session, session->unfinished.items[0].id);
    rig_choose(rig, "Resume");
    rig_play(rig, &gold);
    replay_free(&gold);
}

TEST(a_continued_run_does_not_race_itself) {
    Rig *rig = open_title();
    play_in_two_sittings(rig);
    assert_true(rig->session.match.run.state.finished);
    assert_int_equal(rig_facts(rig).rivals.count, 0);
    rig_close(rig);
}

TEST(beating_its_own_first_half_is_no_new_best) {
    static const char BETTER[] = "journey 1 1 none 9999 2000 9000 0 yes gold 2027-01-01\n";
    put("records.txt", BYTES(BETTER));
    Rig *rig = open_title();
    play_in_two_sittings(rig);
    assert_true(rig->session.match.run.state.finished);
    assert_false(rig_page(rig).new_best);
    rig_close(rig);
}

TEST(a_first_finish_is_a_new_best_however_short_other_courses_are) {
    static const char SHORTER[] = "course 1 1 none 0 5 60 0 yes gold 2027-01-01\n";
    put("records.txt", BYTES(SHORTER));
    Rig *rig = open_title();
    drop_course(rig, FLAT_COURSE "####\n");
    roll_until(rig, 2000);
    assert_true(rig_page(rig).new_best);
    rig_close(rig);
}

TEST(a_course_finished_before_the_solver_gets_its_medal_later) {
    Rig *rig = open_title();
    drop_course(rig, FLAT_COURSE "\n");
    roll_until(rig, 2000);
    Setup setup = rig->session.match.run.setup;
    assert_true(stored_record(setup).finished && !stored_record(setup).medal);
    solve(rig);
    rig_close(rig);
    library_set_par(setup.seed, 0); // as in a new process
    assert_int_equal(stored_record(setup).medal, MEDAL_SILVER);
}

static void a_courses_medal_survives_an_import(void **home) {
    Rig *rig = open_title();
    Error error;
    drop_course(rig, FLAT_COURSE "##\n");
    solve(rig);
    roll_until(rig, 2000);
    Setup setup = rig->session.match.run.setup;
    char *text = transfer_export(&rig->session.profile, &error);
    rig_close(rig);
    library_set_par(setup.seed, 0);
    assert_true(remove_home(home) == 0 && make_home(home) == 0);
    for (int time = 0; time < 2; time++) {
        Profile profile = {0};
        Imported imported;
        assert_true(profile_load_settings(&profile, &error));
        assert_true(transfer_import(&profile, "x", text, &imported, &error));
        profile_free(&profile);
        assert_int_equal(stored_record(setup).medal, MEDAL_SILVER);
    }
    free(text);
}

TEST(an_edited_run_is_not_ranked_or_said_to_be_kept) {
    Rig *rig = open_title();
    drop_course(rig, FLAT_COURSE LONG_GROUND LONG_GROUND LONG_GROUND LONG_GROUND "\n");
    for (uint32_t tick = 500; !run_has_progress(&rig->session.match.run); tick += 500) {
        roll_until(rig, tick);
        assert_false(rig->session.match.run.state.over);
    }
    Run moved = rig->session.match.run;
    session_restart(&rig->session);
    match_move(&rig->session.match, &moved);
    race_add_friend(&rig->session.match.race, ghost_from(run_to(moved.setup, 5), "Ann"));
    session_pause(&rig->session);
    assert_true(rig_facts(rig).rivals.count == 1);
    assert_null(rig_page(rig).items[rig_find(rig, "Title")].help);
    rig_choose(rig, "Resume");
    roll_until(rig, 20000);
    assert_string_equal(rig_page(rig).title, "Finished!");
    assert_string_equal(rig_page(rig).table.caption, "");
    rig_close(rig);
}

TEST(a_good_file_does_not_hide_the_error_of_one_dropped_with_it) {
    Rig *rig = open_title();
    drop(rig, SOURCE_DIR "/tests");
    drop(rig, GOLD_REPLAY);
    assert_int_equal(rig_facts(rig).rivals.count, 1);
    assert_non_null(strstr(rig->session.notices.text, "tests: cannot read"));
    notices_expire(&rig->session.notices, 0);
    drop(rig, GOLD_REPLAY);
    assert_non_null(strstr(rig->session.notices.text, "Racing"));
    rig_close(rig);
}

TEST(watching_a_run_leaves_its_recording_whole) {
    Path path = path_of("run.replay");
    Rig *rig = rig_open((Options){.setup.mode = MODE_JOURNEY, .record = path.text});
    drop_course(rig, FLAT_COURSE "\n");
    roll_until(rig, 2000);
    rig_choose(rig, "Watch");
    rig_wait(rig, 1);
    session_restart(&rig->session);
    rig_wait(rig, 1);
    rig_close(rig);
    Replay saved;
    Error error;
    assert_true(replay_load(path.text, &saved, &error));
    assert_true(record_of_replay(&saved, 0).finished);
    assert_false(file_exists(path_of("run-2.replay").text));
    replay_free(&saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(a_continued_run_does_not_race_itself),
        IN_NEW_HOME(beating_its_own_first_half_is_no_new_best),
        IN_NEW_HOME(a_first_finish_is_a_new_best_however_short_other_courses_are),
        IN_NEW_HOME(a_course_finished_before_the_solver_gets_its_medal_later),
        IN_NEW_HOME(a_courses_medal_survives_an_import),
        IN_NEW_HOME(an_edited_run_is_not_ranked_or_said_to_be_kept),
        IN_NEW_HOME(a_good_file_does_not_hide_the_error_of_one_dropped_with_it),
        IN_NEW_HOME(watching_a_run_leaves_its_recording_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
