#include "game/course/trials.h"
#include "game/solver/solver.h"
#include "game/ui/menu/wording.h"

#include "session_rig.h"

#include <utime.h>

static Rig *open_title(void) {
    return rig_open((Options){.setup.mode = MODE_JOURNEY});
}

static void play_gold(Rig *rig) {
    Replay gold = gold_replay();
    session_play(&rig->session, (Request){COMMAND_PLAY, gold.setup});
    rig_play(rig, &gold);
    replay_free(&gold);
}

static Replay route_of(const Course *course) {
    Solver *solver = solver_create(course);
    Replay route;
    assert_true(solver_work_until(solver, SOLVING_COINS));
    assert_true(replay_copy(&route, &solver_solution(solver)->route));
    solver_destroy(solver);
    return route;
}

TEST(only_a_race_waits_for_the_player) {
    Rig *rig = rig_open((Options){.ghosts = {GOLD_REPLAY}});
    rig_wait(rig, 1);
    assert_int_equal(rig->session.match.run.state.tick, 0);
    session_play(&rig->session, (Request){COMMAND_PLAY, course(3)});
    rig_wait(rig, 1);
    assert_int_equal(rig->session.match.run.state.tick, 60);
    rig_close(rig);
}

TEST(the_results_rank_the_runners_with_splits_by_stage) {
    Rig *rig = open_title();
    Replay half = gold_replay();
    replay_truncate(&half, 6000);
    race_add_friend(&rig->session.match.race, ghost_from(half, "Ann"));
    play_gold(rig);
    Table table = rig_page(rig).table;
    assert_string_equal(table.caption, "You won by reaching the end");
    assert_true(table.row_count == 3 && table.column_count == STAGE_COUNT + 2);
    assert_string_equal(table.rows[0].cells[4], "Stage 5");
    double total = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        total += strtod(table.rows[1].cells[stage], NULL);
        assert_string_equal(table.rows[2].cells[stage],
                            stage < 2 ? table.rows[1].cells[stage] : "-");
    }
    assert_float_equal(total, run_seconds(&rig->session.match.run), 0.03);
    rig_close(rig);
}

TEST(a_trial_keeps_its_medal_and_is_won_on_time) {
    Rig *rig = open_title();
    const Course *first = TRIALS[0].course;
    Replay route = route_of(first), late = {route.setup};
    rig_choose(rig, "Trials");
    rig_choose(rig, first->name);
    rig_play(rig, &route);
    assert_true(rig_page(rig).medal == MEDAL_GOLD && rig_page(rig).table.row_count == 0);

    rig_choose(rig, "Again");
    replay_append(&late, (Input){0}, 90); // the first trial has nothing that moves
    for (size_t i = 0; i < route.spans.count; i++)
        replay_append(&late, route.spans.items[i].input, route.spans.items[i].ticks);
    rig_play(rig, &late);
    assert_string_equal(rig_page(rig).table.caption, "Your best won by 1.50 s");
    rig_choose(rig, "Trials");
    Item tile = rig_page(rig).items[0];
    assert_int_equal(tile.medal, MEDAL_GOLD);
    assert_string_equal(tile.value, wording_time(route.setup, route.ticks).text);
    rig_close(rig);

    rig = open_title();
    rig_choose(rig, "Records");
    rig->session.menu.mode = MODE_COURSE;
    Page records = rig_page(rig);
    rig_choose(rig, records.items[1].label);
    assert_string_equal(rig->session.match.run.setup.course->name, first->name);
    replay_free(&route);
    replay_free(&late);
    rig_close(rig);
}

TEST(the_title_offers_a_returning_player_the_last_course_and_its_ghost) {
    Rig *rig = open_title();
    assert_true(rig_find(rig, "Again") < 0 && rig_find(rig, "Practise a stage") < 0);
    play_gold(rig);
    assert_int_equal(rig->session.stages_learnt, 0);
    rig_close(rig);

    rig = open_title();
    assert_string_equal(rig_page(rig).items[0].label, "Journey");
    rig_choose(rig, "Again");
    assert_int_equal(rig->session.match.run.setup.seed, 7);
    assert_int_equal(match_rivals(&rig->session.match, true).count, 1);
    assert_int_equal(rig->session.stages_learnt, STAGE_COUNT);
    rig_close(rig);
}

TEST(only_stages_that_were_reached_can_be_practised_and_each_has_its_best) {
    Rig *rig = open_title();
    Error error;
    assert_true(
        add_run(&rig->session.profile, (Setup){MODE_JOURNEY, 7}, JOURNEY_STAGE_BLOCKS + 5, &error));
    rig_choose(rig, "Practise a stage");
    rig_choose(rig, "3");
    assert_int_equal(menu_screen(&rig->session.menu), SCREEN_STAGES);
    rig_choose(rig, "2");
    Setup stage = rig->session.match.run.setup;
    assert_true(stage.seed == 7 && stage.practice_stage == 2);
    Replay replay = run_to(stage, INT32_MAX);
    rig_play(rig, &replay);
    assert_string_equal(rig_page(rig).title, "Stage complete!");
    rig_choose(rig, "Practise");
    assert_non_null(strstr(rig_page(rig).items[1].detail, "Best "));
    rig_choose(rig, "3");
    assert_int_equal(rig->session.match.run.setup.practice_stage, 3);
    replay_free(&replay);
    rig_close(rig);
}

TEST(signs_name_what_the_player_jumps_with) {
    Settings settings = settings_default();
    MenuFacts facts = {&settings, .key_label = no_label};
    const struct {
        Habits habits;
        const char *name;
    } cases[] = {{{DEVICE_KEYBOARD}, "Space"},
                 {{DEVICE_KEYBOARD, {[INTENT_JUMP] = 'W'}}, "W"},
                 {{DEVICE_KEYBOARD, {[INTENT_JUMP] = KEY_UP}}, "Up"},
                 {{DEVICE_KEYBOARD, {[INTENT_JUMP] = PAD_A}}, "Space"},
                 {{DEVICE_PAD, {[INTENT_JUMP] = 'W'}}, "Pad A"},
                 {{DEVICE_MOUSE}, "the right mouse button"},
                 {{DEVICE_TOUCH, {[INTENT_JUMP] = KEY_UP}}, "the up button"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        facts.habits = cases[i].habits;
        assert_string_equal(wording_control(&facts, INTENT_JUMP).text, cases[i].name);
    }
    facts.habits = cases[1].habits;
    bindings_assign(&settings.bindings, INTENT_JUMP, 'K');
    assert_string_equal(wording_control(&facts, INTENT_JUMP).text, "K");
}

// How many glyphs and plates the HUD has, as the eye rolls up to the first sign.
static int sign_pieces(SignOptions signs) {
    Run run = run_start((Setup){MODE_JOURNEY, 7});
    while (!terrain_block(&run.state, &run.rules, block_at(run.state.x) + 1).sign)
        run_step(&run, (Input){.move = 1});
    DrawList list = {0};
    draw_list_begin(&list, 1280, 720);
    hud_draw(&(Hud){0}, &(FrameInput){&run, .signs = signs}, &list);
    int count = list.batches.items[0].count;
    draw_list_free(&list);
    return count;
}

TEST(a_lesson_that_was_learnt_is_not_shown) {
    assert_true(sign_pieces((SignOptions){0}) >
                sign_pieces((SignOptions){.stages_learnt = 1}) + 10);
}

TEST(the_frame_that_starts_a_race_shows_the_key) {
    Rig *rig = rig_open((Options){.ghosts = {GOLD_REPLAY}, .setup.mode = MODE_JOURNEY});
    const Match *match = &rig->session.match;
    assert_true(match->waiting);
    controls_press(&rig->controls, KEY_RIGHT, INTENT_RIGHT);
    ticker_stop_waiting(&rig->ticker);
    assert_true(match->run.state.x > match->run.previous.x);
    for (int frame = 1; frame <= 10; frame++) {
        assert_int_equal(match->run.state.tick, frame);
        assert_true(timestep_alpha(&match->timestep, 60) > 0.5f);
        ticker_stop_waiting(&rig->ticker);
        ticker_pass_time(&rig->ticker, 1.0 / 60);
    }
    rig_close(rig);
}

// The title's practice screen, in a new game.
static int stages_offered(void) {
    Rig *rig = open_title();
    rig_choose(rig, "Practise a stage");
    Page page = rig_page(rig);
    int offered = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        offered += page.items[stage].command == COMMAND_CHOOSE_STAGE;
    rig_close(rig);
    return offered;
}

TEST(a_stage_that_was_reached_with_a_lower_score_can_be_practised) {
    put("records.txt", BYTES("journey 7 1 none 9999 20 900 0 no none 2027-01-01\n"));
    Rig *rig = open_title();
    assert_true(rig_find(rig, "Practise a stage") < 0);
    Replay half = gold_replay();
    replay_truncate(&half, 6000);
    session_play(&rig->session, (Request){COMMAND_PLAY, half.setup});
    match_fast_forward(&rig->session.match, &half, FORFEIT_NONE);
    session_restart(&rig->session);
    rig_close(rig);
    assert_int_equal(stored_record(half.setup).score, 9999);
    assert_int_equal(stages_offered(), 3);
    Error error;
    char *expected = file_read_text(SOURCE_DIR "/tests/fixtures/stages-1.txt", 4096, &error);
    assert_holds("stages.txt", expected, strlen(expected));
    free(expected);
    replay_free(&half);
}

TEST(a_stage_that_was_reached_before_a_kill_can_be_practised) {
    Replay half = gold_replay();
    replay_truncate(&half, 6000);
    Error error;
    assert_true(unfinished_save(1, FORFEIT_NONE, &half, &error));
    replay_free(&half);
    put("stages.txt", BYTES("beholder-stages 2\n"));
    assert_int_equal(stages_offered(), 3);
    assert_holds("stages.txt", BYTES("beholder-stages 2\n"));
}

TEST(records_opens_on_the_mode_that_was_played_last_in_the_day) {
    Profile profile = {0};
    Error error;
    assert_true(add(&profile, 3, 5, &error));
    assert_true(add_run(&profile, (Setup){MODE_JOURNEY, 3}, 5, &error));
    profile_free(&profile);
    const char *const ghosts[] = {"best/journey-3-r1.replay", "best/endless-3-r1.replay"};
    for (int last = 0; last < 2; last++) {
        for (int i = 0; i < 2; i++) {
            time_t noon = 1798891200, when = noon + 60L * (i == last); // on the records' date
            assert_int_equal(utime(path_of(ghosts[i]).text, &(struct utimbuf){when, when}), 0);
        }
        Rig *rig = open_title();
        rig_choose(rig, "Records");
        assert_int_equal(rig->session.menu.mode, last ? MODE_ENDLESS : MODE_JOURNEY);
        rig_close(rig);
    }
}

TEST(a_checkpoint_is_saved_in_the_frame_that_passes_it) {
    Rig *rig = open_title();
    Session *session = &rig->session;
    Replay gold = gold_replay();
    session_play(session, (Request){COMMAND_PLAY, gold.setup});
    const Run *run = &session->match.run;
    for (ReplayCursor cursor = {0}; !(run->events.happened & EVENT_CHECKPOINT);) {
        tick_run(&session->match.run, &session->match.source, replay_next(&gold, &cursor),
                 &(Followers){0});
        session_after_tick(session);
    }
    session_autosave(session);
    job_wait(&session->autosave.job);
    Replay saved;
    Error error;
    assert_true(replay_load(path_of("current.replay").text, &saved, &error));
    assert_int_equal(saved.ticks, run->state.tick);
    replay_free(&saved);
    replay_free(&gold);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(only_a_race_waits_for_the_player),
        IN_NEW_HOME(the_frame_that_starts_a_race_shows_the_key),
        IN_NEW_HOME(the_results_rank_the_runners_with_splits_by_stage),
        IN_NEW_HOME(a_trial_keeps_its_medal_and_is_won_on_time),
        IN_NEW_HOME(the_title_offers_a_returning_player_the_last_course_and_its_ghost),
        IN_NEW_HOME(only_stages_that_were_reached_can_be_practised_and_each_has_its_best),
        IN_NEW_HOME(signs_name_what_the_player_jumps_with),
        IN_NEW_HOME(a_lesson_that_was_learnt_is_not_shown),
        IN_NEW_HOME(a_stage_that_was_reached_with_a_lower_score_can_be_practised),
        IN_NEW_HOME(a_stage_that_was_reached_before_a_kill_can_be_practised),
        IN_NEW_HOME(records_opens_on_the_mode_that_was_played_last_in_the_day),
        IN_NEW_HOME(a_checkpoint_is_saved_in_the_frame_that_passes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
