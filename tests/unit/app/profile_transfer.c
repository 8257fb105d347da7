#include "app/profile/transfer.h"

#include "profile_home.h"

static const char CURRENT[] = "beholder-replay 1\nmode journey\nseed 9\n20 R\n";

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
    put("current.replay", BYTES(CURRENT));
    profile_override(&profile, SETTING_MUTE, true);
    profile.settings.value[SETTING_MUSIC] = 10;
    char *text = transfer_export(&profile, &error);
    assert_non_null(text);
    profile_free(&profile);
    assert_int_equal(remove_home(home) || make_home(home), 0);
    return text;
}

static int import(Profile *profile, const char *text) {
    Error error;
    int improved;
    assert_true(transfer_import(profile, "x", text, &improved, &error));
    return improved;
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
    assert_non_null(strstr(text, CURRENT));
    assert_true(file_exists(path_of("current.replay").text));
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
    put("current.replay", BYTES("mine"));
    assert_int_equal(import(&profile, text), 2);
    static const int BEST[] = {[1] = 40, 20, 20, 5};
    for (int seed = 1; seed <= 4; seed++) {
        assert_int_equal(saved_distance(seed), BEST[seed]);
        assert_int_equal(ghost_distance(seed), BEST[seed]);
    }
    assert_int_equal(profile.settings.value[SETTING_EFFECTS], 30);
    assert_holds("current.replay", BYTES("mine"));
    profile_free(&profile);
    free(text);
}

static void an_export_cut_anywhere_changes_nothing(void **home) {
    char *text = export_and_move(home);
    Profile profile = loaded();
    for (char *end = strstr(text, "[end]") + strlen("[end"); end >= text; end--) {
        *end = '\0';
        Error error;
        int improved;
        assert_false(transfer_import(&profile, "x", text, &improved, &error));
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
        IN_NEW_HOME(an_export_cut_anywhere_changes_nothing),
        IN_NEW_HOME(a_claimed_score_does_not_help_a_worse_ghost_in),
        IN_NEW_HOME(runs_that_could_not_be_saved_are_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
