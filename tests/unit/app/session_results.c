// What the results and notices say after Continue, an edit, an import or a drop.
#include "app/profile/transfer.h"
#include "app/session/session_course.h"
#include "game/course/library.h"

#include "session_rig.h"

#include <inttypes.h>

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

static bool has_rival(Rig *rig, const char *name) {
    Rivals rivals = rig_facts(rig).rivals;
    for (int i = 0; i < rivals.count; i++)
        if (strcmp(rivals.ghosts[i]->name, name) == 0) return true;
    return false;
}

TEST(the_solvers_ghost_takes_no_friends_place_and_follows_the_setting) {
    Rig *rig = open_title();
    Race *race = &rig->session.match.race;
    drop_course(rig, FLAT_COURSE "\n");
    const char *const friends[MAX_FRIENDS] = {"Ann", "Bob", "Cy"};
    for (int i = 0; i < MAX_FRIENDS; i++)
        race_add_friend(race, ghost_from(run_to(rig->session.match.run.setup, 3 + i), friends[i]));
    solve(rig);
    assert_true(has_rival(rig, "Ann") && has_rival(rig, "Solver"));
    rig->session.profile.settings.value[SETTING_GHOST] = false;
    solve(rig);
    assert_true(has_rival(rig, "Ann") && !has_rival(rig, "Solver"));
    rig_close(rig);
}

TEST(back_to_the_replay_does_not_lead_to_the_solvers_route) {
    Rig *rig = open_title();
    drop_course(rig, FLAT_COURSE "\n");
    roll_until(rig, 2000);
    int64_t ticks = rig->session.match.run.ticks_played;
    rig_choose(rig, "Watch");
    commands_run(&rig->session, NULL, (Request){COMMAND_TAKE_OVER_HERE});
    solve(rig);
    session_pause(&rig->session);
    rig_choose(rig, "Back to the replay");
    assert_int_equal(rig->session.match.source.replay.ticks, ticks);
    rig_close(rig);
}

static void edit_course(Rig *rig, const char *text) {
    const Course *old = rig->session.editor.course;
    put("mine.course", text, strlen(text));
    while (rig->session.editor.course == old)
        session_update_course(&rig->session, 0);
}

TEST(again_plays_the_course_file_as_it_is_now) {
    Rig *rig = open_title();
    Session *session = &rig->session;
    drop_course(rig, FLAT_COURSE LONG_GROUND "\n");
    roll_until(rig, 100);
    edit_course(rig, FLAT_COURSE LONG_GROUND "##\n");
    session_show_title(session);
    edit_course(rig, FLAT_COURSE LONG_GROUND "####\n");
    session_refresh(session);
    rig_choose(rig, "Again");
    assert_ptr_equal(session->match.run.setup.course, session->editor.course);
    rig_close(rig);
}

TEST(a_watched_record_is_not_called_the_best_once_it_is_beaten) {
    Rig *rig = open_title();
    Error error;
    assert_true(add(&rig->session.profile, 3, 10, &error));
    commands_run(&rig->session, NULL, (Request){COMMAND_WATCH_RECORD, course(3)});
    commands_run(&rig->session, NULL, (Request){COMMAND_TAKE_OVER});
    assert_true(add(&rig->session.profile, 3, 20, &error));
    session_restart(&rig->session);
    Rivals rivals = rig_facts(rig).rivals;
    assert_int_equal(rivals.count, 2);
    assert_string_not_equal(rivals.ghosts[0]->name, rivals.ghosts[1]->name);
    rig_close(rig);
}

TEST(a_faster_run_before_the_solver_is_done_keeps_the_courses_medal) {
    Rig *rig = open_title();
    drop_course(rig, FLAT_COURSE "########\n");
    Setup setup = rig->session.match.run.setup;
    char slower[128];
    snprintf(slower, sizeof slower, "course %" PRIu64 " 1 none 0 5 900 0 yes bronze 2027-01-01\n",
             setup.seed);
    put("records.txt", slower, strlen(slower));
    roll_until(rig, 2000);
    rig_close(rig);
    Record record = stored_record(setup);
    assert_true(record.ticks < 900 && record.medal == MEDAL_BRONZE);
}

TEST(a_saved_replay_is_the_run_and_no_more) {
    Rig *rig = open_title();
    Path path;
    Error error;
    drop_course(rig, FLAT_COURSE "\n");
    session_pause(&rig->session);
    rig_choose(rig, "Save replay");
    assert_string_equal(rig->session.notices.text, "The run has not begun");
    rig_choose(rig, "Resume");
    roll_until(rig, 2000);
    const Run *run = &rig->session.match.run;
    assert_true(run->state.tick > run->ticks_played);
    rig_choose(rig, "Save replay");
    rig_choose(rig, "Add a ghost");
    const SavedReplays *saved = &rig->session.saved_replays;
    assert_true(saved->count == 1 && saved_replay_path(saved->items, &path, &error));
    assert_int_equal(saved->items[0].ticks, run->ticks_played);
    drop(rig, path.text);
    assert_int_equal(rig_facts(rig).rivals.count, 1); // as it is the best run too
    rig_close(rig);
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
        IN_NEW_HOME(the_solvers_ghost_takes_no_friends_place_and_follows_the_setting),
        IN_NEW_HOME(back_to_the_replay_does_not_lead_to_the_solvers_route),
        IN_NEW_HOME(again_plays_the_course_file_as_it_is_now),
        IN_NEW_HOME(a_watched_record_is_not_called_the_best_once_it_is_beaten),
        IN_NEW_HOME(a_faster_run_before_the_solver_is_done_keeps_the_courses_medal),
        IN_NEW_HOME(a_saved_replay_is_the_run_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
