#include "app/profile/transfer.h"
#include "app/profile/unfinished.h"

#include "profile_home.h"

static void leave_unfinished(uint64_t id, Mode mode, int distance) {
    Replay replay = run_to((Setup){mode, 9}, distance);
    Error error;
    assert_true(unfinished_save(id, FORFEIT_NONE, &replay, &error));
    replay_free(&replay);
}

static UnfinishedRun unfinished(uint64_t id) {
    UnfinishedRun run;
    Replay replay;
    Error error;
    assert_true(unfinished_load(id, &run, &replay, &error));
    replay_free(&replay);
    return run;
}

static Profile loaded(void) {
    Profile profile = {0};
    Error error;
    assert_true(profile_load_settings(&profile, &error) && profile_load_records(&profile, &error));
    return profile;
}

// Exports a profile with runs of 20 on seeds 1 to 3, and then empties the home.
static char *export_and_move(void **home) {
    Profile profile = loaded();
    Error error;
    for (int seed = 1; seed <= 3; seed++)
        assert_true(add(&profile, seed, 20, &error));
    leave_unfinished(1, MODE_ENDLESS, 5);
    leave_unfinished(2, MODE_JOURNEY, 5);
    profile_override(&profile, SETTING_MUTE, true);
    profile.settings.value[SETTING_MUSIC] = 10;
    char *text = transfer_export(&profile, &error);
    assert_non_null(text);
    profile_free(&profile);
    assert_int_equal(remove_home(home), 0);
    assert_int_equal(make_home(home), 0);
    return text;
}

static int import(Profile *profile, const char *text) {
    Error error;
    Imported imported;
    assert_true(transfer_import(profile, "x", text, &imported, &error));
    return imported.records;
}

static void an_export_carries_everything_to_a_new_home(void **home) {
    char *text = export_and_move(home);
    Profile profile = loaded();
    assert_int_equal(import(&profile, text), 3);
    assert_int_equal(import(&profile, text), 0);
    profile_free(&profile);

    profile = loaded();
    assert_int_equal(profile.settings.value[SETTING_MUSIC], 10);
    assert_false(profile.settings.value[SETTING_MUTE]);
    assert_int_equal(stored_record(course(2)).date, 20270102);
    assert_int_equal(ghost_distance(2), 20);
    assert_int_equal(unfinished(1).forfeit, FORFEIT_IMPORTED);
    assert_int_equal(unfinished(2).forfeit, FORFEIT_NONE);
    profile_free(&profile);
    free(text);
}

static void an_import_loses_nothing_that_is_better_here(void **home) {
    char *text = export_and_move(home);
    Profile profile = loaded();
    Error error;
    assert_true(add(&profile, 1, 40, &error) && add(&profile, 2, 5, &error) &&
                add(&profile, 4, 5, &error));
    profile.settings.value[SETTING_EFFECTS] = 30;
    leave_unfinished(2, MODE_JOURNEY, 9);
    leave_unfinished(3, MODE_JOURNEY, 7);
    assert_int_equal(import(&profile, text), 2);
    static const int BEST[] = {[1] = 40, 20, 20, 5};
    for (int seed = 1; seed <= 4; seed++) {
        assert_int_equal(saved_distance(seed), BEST[seed]);
        assert_int_equal(ghost_distance(seed), BEST[seed]);
    }
    assert_int_equal(profile.settings.value[SETTING_EFFECTS], 30);
    UnfinishedRun further = unfinished(2), own = unfinished(3);
    assert_true(run_distance(&further.run) == 9 && run_distance(&own.run) == 7);
    profile_free(&profile);
    free(text);
}

static int runs_added_by(const char *text) {
    Profile profile = loaded();
    Imported imported;
    Error error;
    assert_true(transfer_import(&profile, "x", text, &imported, &error));
    profile_free(&profile);
    return imported.unfinished_runs;
}

static void a_run_that_went_on_here_is_not_imported_again(void **home) {
    char *text = export_and_move(home);
    assert_int_equal(runs_added_by(text), 2);
    UnfinishedRun run;
    Replay replay;
    Error error;
    assert_true(unfinished_claim(2, &run, &replay, &error));
    replay_free(&replay);
    assert_int_equal(runs_added_by(text), 0);

    Profile profile = loaded();
    assert_true(unfinished_remove(1, &error) && add(&profile, 9, 20, &error));
    assert_int_equal(runs_added_by(text), 0);
    profile_free(&profile);
    free(text);
}

static void a_run_that_got_further_elsewhere_is_imported(void **home) {
    char *text = export_and_move(home);
    leave_unfinished(2, MODE_JOURNEY, 2);
    assert_int_equal(runs_added_by(text), 2);
    free(text);
}

static void an_export_cut_anywhere_changes_nothing(void **home) {
    char *text = export_and_move(home);
    Profile profile = loaded();
    for (char *end = strstr(text, "[end]") + strlen("[end"); end >= text; end--) {
        *end = '\0';
        Error error;
        Imported imported;
        assert_false(transfer_import(&profile, "x", text, &imported, &error));
        assert_memory_equal(error.text, "x:", 2);
    }
    assert_int_equal(rmdir(*home) || mkdir(*home, 0700), 0); // it is still empty
    profile_free(&profile);
    free(text);
}

TEST(a_claimed_score_does_not_help_a_worse_ghost_in) {
    Profile profile = loaded();
    Error error;
    assert_true(add(&profile, 1, 40, &error));
    import(&profile, "beholder-data 1\n[records]\nendless 1 1 none 999 99 9 1 no none 2027-01-01\n"
                     "[best]\nbeholder-replay 1\nmode endless\nseed 1\n30 R\n[end]\n");
    assert_int_equal(ghost_distance(1), 40);
    assert_int_equal(storage_of(&profile, 1), RECORD_OLDER_GHOST);
    profile_free(&profile);
}

TEST(runs_that_could_not_be_saved_are_exported) {
    Profile profile = loaded();
    Error error;
    FolderLock lock;
    assert_true(folder_lock(path_of("records.txt").text, &lock, &error));
    assert_false(add(&profile, 1, 20, &error));
    char *text = transfer_export(&profile, &error);
    folder_unlock(lock);
    profile_free(&profile);
    profile = loaded();
    assert_int_equal(import(&profile, text), 1);
    assert_int_equal(ghost_distance(1), 20);
    profile_free(&profile);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(an_export_carries_everything_to_a_new_home),
        IN_NEW_HOME(an_import_loses_nothing_that_is_better_here),
        IN_NEW_HOME(a_run_that_went_on_here_is_not_imported_again),
        IN_NEW_HOME(a_run_that_got_further_elsewhere_is_imported),
        IN_NEW_HOME(an_export_cut_anywhere_changes_nothing),
        IN_NEW_HOME(a_claimed_score_does_not_help_a_worse_ghost_in),
        IN_NEW_HOME(runs_that_could_not_be_saved_are_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
