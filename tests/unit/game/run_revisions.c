// A second revision of Journey's rules, which exists only here: the linker takes these lists in
// place of the game's. Replays of each revision must play by their own.
#include "game/run/ghost.h"
#include "game/run/replay_text.h"
#include "game/sim/rules.h"

#include "fixture.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

static Rules journey_2;
const Rules *const CLASSIC_REVISIONS[] = {&CLASSIC_1, NULL};
const Rules *const JOURNEY_REVISIONS[] = {&JOURNEY_1, &journey_2, NULL};

#define ROLL_RIGHT(rules_line) "beholder-replay 1\nmode journey\nseed 1\n" rules_line "30 R\n"

static Replay parse(const char *text) {
    Replay replay;
    Error error;
    assert_true(replay_parse("r", text, &replay, &error));
    return replay;
}

static Run play(const char *text) {
    Replay replay = parse(text);
    Run run = run_start(replay.setup);
    for (ReplayCursor cursor = {0}; run.state.tick < replay.ticks;)
        run_step(&run, replay_next(&replay, &cursor));
    replay_free(&replay);
    return run;
}

TEST(a_new_run_gets_the_latest_rules_and_records_that) {
    Run run = run_start((Setup){.mode = MODE_ENDLESS});
    assert_int_equal(run.setup.revision, 2);
    assert_true(run.rules.run_speed == journey_2.run_speed);
    assert_int_equal(run_start((Setup){.mode = MODE_CLASSIC}).setup.revision, 1);
    char *text = replay_format(&(Replay){.setup = {.mode = MODE_ENDLESS}});
    assert_non_null(strstr(text, "\nrules 2\n"));
    free(text);
}

TEST(the_rules_line_selects_the_rules_and_is_1_if_left_out) {
    assert_true(play(ROLL_RIGHT("rules 1\n")).state.vx == JOURNEY_1.run_speed);
    assert_true(play(ROLL_RIGHT("")).state.vx == JOURNEY_1.run_speed);
    assert_true(play(ROLL_RIGHT("rules 2\n")).state.vx == journey_2.run_speed);
}

TEST(an_old_replay_plays_as_it_did_and_keeps_its_revision) {
    char *text = fixture_read("journey-1.replay");
    Run run = play(text);
    assert_true(run.state.finished);
    assert_int_equal(run.state.score, 1859);
    Replay replay = parse(text);
    char *saved = replay_format(&replay);
    assert_non_null(strstr(saved, "\nrules 1\n"));
    free(saved);
    free(text);
    replay_free(&replay);
}

TEST(an_old_ghost_runs_by_its_own_rules) {
    Ghost ghost = ghost_from(parse(ROLL_RIGHT("rules 1\n")), "");
    Run rival = play(ROLL_RIGHT("rules 2\n"));
    ghost_follow(&ghost, &rival);
    assert_true(ghost.run.state.x == play(ROLL_RIGHT("rules 1\n")).state.x);
    assert_true(ghost.run.state.x < rival.state.x);
    ghost_free(&ghost);
}

TEST(each_rule_set_refuses_a_revision_past_its_own_latest) {
    Replay replay;
    Error error;
    assert_false(replay_parse("r", ROLL_RIGHT("rules 3\n"), &replay, &error));
    assert_string_equal(error.text, "r:4: revision 3 of the rules needs a newer Beholder");
    assert_false(
        replay_parse("r", "beholder-replay 1\nmode classic\nseed 1\nrules 2\n", &replay, &error));
}

int main(void) {
    journey_2 = JOURNEY_1;
    journey_2.run_speed += 0.5;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_run_gets_the_latest_rules_and_records_that),
        cmocka_unit_test(the_rules_line_selects_the_rules_and_is_1_if_left_out),
        cmocka_unit_test(an_old_replay_plays_as_it_did_and_keeps_its_revision),
        cmocka_unit_test(an_old_ghost_runs_by_its_own_rules),
        cmocka_unit_test(each_rule_set_refuses_a_revision_past_its_own_latest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
