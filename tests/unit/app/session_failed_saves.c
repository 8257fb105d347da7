// A run that ends while its record cannot be stored.
#include "app/profile/transfer.h"

#include "session_rig.h"

#include <signal.h>
#include <sys/resource.h>

static const Setup GOLD_COURSE = {MODE_JOURNEY, 7};

static Rig *open_title(void) {
    return rig_open((Options){.setup.mode = MODE_JOURNEY});
}

// A file where the folder should be makes every save into it fail, even for root.
static void block_ghosts(void) {
    put("best", BYTES("in the way"));
}

static void unblock_ghosts(void) {
    assert_int_equal(remove(path_of("best").text), 0);
}

// No file can grow while it is full, but any can be removed.
static void fill_disk(bool full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

// Plays gold.replay, which is saved once on the way.
static Rig *finish_with_no_room_for_ghosts(bool disk_fills) {
    block_ghosts();
    Rig *rig = open_title();
    Replay gold = gold_replay(), half = gold_replay();
    replay_truncate(&half, gold.ticks / 2);
    session_play(&rig->session, (Request){COMMAND_PLAY, gold.setup});
    match_fast_forward(&rig->session.match, &half, FORFEIT_NONE);
    autosave_now(&rig->session.autosave, &rig->session.match, &rig->session.notices);
    fill_disk(disk_fills);
    rig_play(rig, &gold);
    assert_true(rig->session.match.run.state.finished);
    replay_free(&gold);
    replay_free(&half);
    return rig;
}

TEST(its_ghost_is_stored_by_a_later_game) {
    rig_close(finish_with_no_room_for_ghosts(false));
    Rig *rig = open_title();
    assert_true(rig_find(rig, "Continue") < 0);
    rig_close(rig);
    assert_int_equal(stored_record(GOLD_COURSE).storage, RECORD_NO_GHOST);

    unblock_ghosts();
    rig_close(open_title());
    Record record = stored_record(GOLD_COURSE);
    assert_true(record.finished && record.storage == RECORD_STORED);
    assert_false(file_exists(path_of("current.replay").text));
}

TEST(it_is_exported_as_a_ghost_and_goes_when_its_record_is_deleted) {
    Rig *rig = finish_with_no_room_for_ghosts(false);
    rig_choose(rig, "Title");
    Error error;
    char *text = transfer_export(&rig->session.profile, &error);
    assert_true(strstr(text, "[best]") && !strstr(text, "[unfinished]"));
    free(text);
    unblock_ghosts();
    commands_run(&rig->session, NULL, (Request){COMMAND_DELETE_RECORD, GOLD_COURSE});
    rig_close(rig);
    rig_close(open_title());
    assert_int_equal(stored_record(GOLD_COURSE).score, 0);
}

TEST(a_journey_whose_end_cannot_be_saved_keeps_its_last_save) {
    rig_close(finish_with_no_room_for_ghosts(true));
    fill_disk(false);
    Rig *rig = open_title();
    assert_int_equal(rig->session.unfinished.count, 1);
    assert_true(run_has_progress(&rig->session.unfinished.items[0].run));
    rig_close(rig);
}

TEST(a_death_that_cannot_be_saved_is_not_undone) {
    Rig *rig = open_title();
    Replay replay = run_to(course(3), 30);
    session_play(&rig->session, (Request){COMMAND_PLAY, replay.setup});
    match_fast_forward(&rig->session.match, &replay, FORFEIT_NONE);
    autosave_now(&rig->session.autosave, &rig->session.match, &rig->session.notices);
    assert_true(file_exists(path_of("current.replay").text));
    fill_disk(true);
    replay_free(&replay);
    for (int tick = 0; tick < 100000 && !rig->session.match.run.state.over; tick++) {
        Controls controls = {.tapped_move = 1, .tapped_jump = tick % 50 == 0};
        match_step(&rig->session.match, &controls, (Followers){0});
        session_after_tick(&rig->session);
    }
    bool died = rig->session.match.run.state.over;
    rig_close(rig);
    fill_disk(false);
    assert_true(died);
    assert_false(file_exists(path_of("current.replay").text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(its_ghost_is_stored_by_a_later_game),
        IN_NEW_HOME(it_is_exported_as_a_ghost_and_goes_when_its_record_is_deleted),
        IN_NEW_HOME(a_journey_whose_end_cannot_be_saved_keeps_its_last_save),
        IN_NEW_HOME(a_death_that_cannot_be_saved_is_not_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
