// The ghosts are the truth, whatever has happened to records.txt.
#include "profile_home.h"

#include "fixture.h"

#include <sys/resource.h>

static const Setup GOLD = {MODE_JOURNEY, 7};

static void put_fixture(const char *name, const char *fixture) {
    char *text = fixture_read(fixture);
    put(name, text, strlen(text));
    free(text);
}

static bool lists(const char *part) {
    Error error;
    char *text = file_read_text(path_of("records.txt").text, MAX_RECORDS_BYTES, &error);
    bool found = strstr(text, part);
    free(text);
    return found;
}

TEST(a_missing_or_damaged_record_is_rebuilt_from_its_ghost) {
    put_fixture("best/journey-7-r1.replay", "gold.replay");
    for (int damaged = 0; damaged < 2; damaged++) {
        Profile profile = {0};
        Error error;
        if (damaged) put_fixture("records.txt", "records-date.txt");
        assert_int_equal(profile_load_records(&profile, &error), !damaged);
        assert_int_equal(records_find(&profile.records, GOLD)->score, 2925);
        assert_true(lists("journey 7 1 none 2925 919 13049 0 yes gold 2"));
        profile_free(&profile);
    }
}

TEST(a_ghost_outranks_a_worse_line_and_a_run_that_beats_only_the_line) {
    Profile profile = {0};
    Error error;
    put_fixture("best/journey-7-r1.replay", "gold.replay");
    put("records.txt", BYTES("journey 7 1 none 0 1 99 0 no none 2027-01-01\n"));
    assert_true(profile_load_records(&profile, &error) && add_run(&profile, GOLD, 9, &error));
    Record ghost;
    assert_true(ghost_file_result(GOLD, &ghost));
    assert_int_equal(ghost.score, 2925);
    assert_true(lists(" 2925 "));
    profile_free(&profile);
}

TEST(starting_a_course_checks_its_record) {
    Profile profile = {0};
    Error error;
    Replay ghost;
    put_fixture("best/journey-7-r1.replay", "gold.replay");
    put("records.txt", BYTES("journey 7 1 none 0 1 99 0 no none 2027-01-01\n"));
    assert_true(profile_load_best(&profile, GOLD, &ghost, &error));
    assert_int_equal(ghost.ticks, 13049);
    assert_true(profile_refresh(&profile, &error));
    assert_int_equal(records_find(&profile.records, GOLD)->score, 2925);
    assert_true(profile_save_records(&profile, &error) && lists(" 2925 "));
    replay_free(&ghost);
    profile_free(&profile);
}

TEST(a_ghost_under_another_courses_name_is_no_record) {
    Profile profile = {0};
    Error error;
    Replay ghost;
    put_fixture("best/endless-7-r1.replay", "gold.replay");
    put_fixture("best/journey-07-r1.replay", "gold.replay");
    put_fixture("best/journey-7-r1.replay.damaged", "gold.replay");
    assert_false(profile_load_best(&profile, course(7), &ghost, &error));
    assert_non_null(strstr(error.text, "another course"));
    assert_int_equal(ghost.ticks + profile.records.count, 0);
    profile_free(&profile);
}

TEST(a_score_without_its_ghost_is_kept_and_marked) {
    Profile profile = {0};
    Error error;
    assert_true(add(&profile, 1, 5, &error) && add(&profile, 3, 5, &error));
    put("records.txt", BYTES("endless 1 1 none 900 90 999 1 no none 2027-01-01\n"
                             "endless 2 1 none 900 90 999 1 no none 2027-01-01\n"));
    for (int again = 0; again < 2; again++) {
        assert_true(again ? profile_refresh(&profile, &error)
                          : profile_check_ghosts(&profile, &error));
        assert_int_equal(storage_of(&profile, 1), RECORD_OLDER_GHOST);
        assert_int_equal(storage_of(&profile, 2), RECORD_NO_GHOST);
        assert_int_equal(storage_of(&profile, 3), RECORD_STORED);
    }
    assert_int_equal(saved_distance(1), 90);
    profile_free(&profile);
}

// Saves runs on seeds 1 to 3 while no file may be larger than `room`.
static void add_three_without_room(Profile *profile, rlim_t room) {
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    os_prepare();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, roomy.rlim_max});
    Error error;
    bool any = false;
    for (int seed = 1; seed <= 3; seed++)
        any |= add(profile, seed, 250, &error);
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_false(any);
}

static void assert_three_are_saved_later(Profile *profile) {
    Error error;
    assert_true(profile_save_records(profile, &error));
    for (int seed = 1; seed <= 3; seed++) {
        assert_int_equal(storage_of(profile, seed), RECORD_STORED);
        assert_int_equal(ghost_distance(seed), 250);
    }
    profile_free(profile);
}

TEST(every_unsaved_run_is_marked_can_be_raced_and_is_retried) {
    Profile profile = {0};
    Error error;
    Replay ghost;
    add_three_without_room(&profile, 0);
    assert_true(profile_load_best(&profile, course(1), &ghost, &error));
    assert_int_equal(record_of_replay(&ghost, 0).distance, 250);
    assert_int_equal(storage_of(&profile, 1), RECORD_UNSAVED);
    assert_three_are_saved_later(&profile);
    replay_free(&ghost);
}

TEST(with_room_for_scores_alone_they_are_saved_and_marked) {
    Profile profile = {0};
    Error error;
    assert_true(add(&profile, 1, 5, &error));
    add_three_without_room(&profile, 260);
    assert_int_equal(storage_of(&profile, 1), RECORD_OLDER_GHOST);
    assert_int_equal(storage_of(&profile, 2), RECORD_NO_GHOST);
    assert_int_equal(stored_record(course(1)).storage, RECORD_OLDER_GHOST);
    assert_int_equal(saved_distance(2), 250);
    assert_three_are_saved_later(&profile);
}

TEST(copies_see_each_others_records_and_deletions) {
    Profile first = {0}, second = {0};
    Error error;
    assert_true(add(&first, 1, 30, &error) && profile_check_ghosts(&second, &error));
    assert_int_equal(storage_of(&second, 1), RECORD_STORED);
    assert_true(profile_delete_record(&first, course(1), &error) && add(&second, 2, 5, &error));
    assert_int_equal(first.records.count, 0);
    assert_null(records_find(&second.records, course(1)));
    assert_int_equal(saved_distance(1) + ghost_distance(1), 0);

    // Deleted and set again, lower, between two looks of the other copy.
    assert_true(profile_delete_record(&first, course(2), &error) && add(&first, 2, 3, &error));
    assert_true(add(&second, 3, 5, &error));
    assert_int_equal(saved_distance(2), 3);
    profile_free(&first);
    profile_free(&second);
}

TEST(a_deleted_run_that_was_never_saved_is_not_retried) {
    Profile profile = {0};
    Error error;
    add_three_without_room(&profile, 0);
    assert_true(profile_delete_record(&profile, course(2), &error));
    assert_true(profile_save_records(&profile, &error));
    assert_int_equal(profile.records.count, 2);
    assert_int_equal(saved_distance(2), 0);
    profile_free(&profile);
}

TEST(a_record_of_newer_rules_is_kept_apart) {
    Profile profile = {0};
    Error error;
    put("records.txt", BYTES("endless 1 99 none 900 90 999 1 no none 2027-01-01\n"));
    put("best/endless-1-r99.replay", BYTES("beholder-replay 1\nmode endless\nseed 1\nrules 99\n"));
    assert_true(profile_check_ghosts(&profile, &error) && add(&profile, 1, 5, &error));
    assert_int_equal(ghost_distance(1), 5);
    assert_true(lists("endless 1 99 none 900") &&
                file_exists(path_of("best/endless-1-r99.replay").text));
    const Record *leader;
    records_top(&profile.records, MODE_ENDLESS, &leader, 1);
    assert_int_equal(leader->distance, 5);
    profile_free(&profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(a_missing_or_damaged_record_is_rebuilt_from_its_ghost),
        IN_NEW_HOME(a_ghost_outranks_a_worse_line_and_a_run_that_beats_only_the_line),
        IN_NEW_HOME(starting_a_course_checks_its_record),
        IN_NEW_HOME(a_ghost_under_another_courses_name_is_no_record),
        IN_NEW_HOME(a_score_without_its_ghost_is_kept_and_marked),
        IN_NEW_HOME(every_unsaved_run_is_marked_can_be_raced_and_is_retried),
        IN_NEW_HOME(with_room_for_scores_alone_they_are_saved_and_marked),
        IN_NEW_HOME(copies_see_each_others_records_and_deletions),
        IN_NEW_HOME(a_deleted_run_that_was_never_saved_is_not_retried),
        IN_NEW_HOME(a_record_of_newer_rules_is_kept_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
