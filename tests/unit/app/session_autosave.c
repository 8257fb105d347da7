#include "app/session/autosave.h"
#include "app/session/scoring.h"

#include "profile_home.h"

#include <fcntl.h>
#include <stdio.h>

typedef struct {
    Autosave autosave;
    Match match;
    Notices notices;
} Player;

static void begin(Player *player, Mode mode, uint64_t seed) {
    *player = (Player){.match.source.records = true};
    autosave_begin(&player->autosave, 0);
    match_start(&player->match, (Setup){mode, seed});
    Controls controls = {0};
    controls_press(&controls, KEY_LEFT, INTENT_LEFT);
    match_step(&player->match, &controls, (Followers){0});
}

static void save(Player *player) {
    autosave_now(&player->autosave, &player->match, &player->notices);
}

static void quit(Player *player) {
    autosave_close(&player->autosave);
    match_close(&player->match);
}

static size_t count_unfinished(void) {
    Profile profile = {0};
    UnfinishedList list = {0};
    Notices notices = {0};
    scoring_list_unfinished(&profile, &list, &notices);
    size_t count = list.count;
    array_free(&list);
    profile_free(&profile);
    return count;
}

// Reading a pipe waits for its writer, as a slow disk would wait.
TEST(a_frame_never_waits_for_the_disk) {
    Path path = path_of("current.replay");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    Player player;
    begin(&player, MODE_JOURNEY, 1);
    for (int frame = 0; frame < 3; frame++) {
        autosave_request(&player.autosave);
        autosave_update(&player.autosave, &player.match, &player.notices);
        assert_true(job_is_running(&player.autosave.job));
    }
    int writer = open(path.text, O_WRONLY);
    remove(path.text);
    close(writer);
    save(&player);
    assert_int_equal(count_unfinished(), 1);
    quit(&player);
}

TEST(a_failed_save_is_reported_and_the_next_makes_up_for_it) {
    Path blocker = path_of("current.replay");
    assert_int_equal(mkdir(blocker.text, 0700), 0);
    Player player;
    begin(&player, MODE_ENDLESS, 1);
    save(&player);
    assert_true(player.notices.is_error && player.autosave.run_unsaved);
    remove(blocker.text);
    save(&player);
    assert_true(!player.autosave.run_unsaved && !player.match.forfeit);
    assert_int_equal(count_unfinished(), 1);
    quit(&player);
}

TEST(runs_with_no_progress_do_not_pile_up) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Player player;
        begin(&player, MODE_JOURNEY, seed);
        save(&player);
        quit(&player);
    }
    assert_int_equal(count_unfinished(), 3);
}

TEST(a_daily_counts_after_midnight_only_if_it_began_on_its_day) {
    const struct {
        uint64_t seed;
        Forfeit saved, expected;
    } cases[] = {{20200101, FORFEIT_NONE, FORFEIT_NONE},
                 {20200101, FORFEIT_OTHER_DAY, FORFEIT_OTHER_DAY},
                 {99990101, FORFEIT_NONE, FORFEIT_OTHER_DAY}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Match match = {0};
        Replay replay = {.setup = {MODE_DAILY, cases[i].seed}};
        match_start(&match, replay.setup);
        assert_int_equal(match.forfeit, FORFEIT_OTHER_DAY);
        match_fast_forward(&match, &replay, cases[i].saved);
        assert_int_equal(match.forfeit, cases[i].expected);
    }
}

TEST(the_first_format_still_opens) {
    Error error;
    char *text = file_read_text(SOURCE_DIR "/tests/fixtures/unfinished-1.replay", 4096, &error);
    UnfinishedRun unfinished = {0};
    Replay replay = {0};
    assert_true(text && unfinished_run_parse("fixture", text, &unfinished, &replay, &error));
    assert_true(unfinished.id == 0x006b37a1c05e2f91 && unfinished.forfeit == FORFEIT_TIME_KEYS);
    assert_int_equal(unfinished.run.state.tick, 42);
    char *again = unfinished_run_format(unfinished.id, unfinished.forfeit, &replay);
    assert_string_equal(again, text);
    free(again);
    free(text);
    replay_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(a_frame_never_waits_for_the_disk),
        IN_NEW_HOME(a_failed_save_is_reported_and_the_next_makes_up_for_it),
        IN_NEW_HOME(runs_with_no_progress_do_not_pile_up),
        cmocka_unit_test(a_daily_counts_after_midnight_only_if_it_began_on_its_day),
        cmocka_unit_test(the_first_format_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
