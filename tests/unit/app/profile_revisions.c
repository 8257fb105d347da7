// Records and ghosts under a second revision of the rules, which exists only here.
#include "game/sim/rules.h"

#include "profile_home.h"

static Rules faster;
const Rules *const CLASSIC_REVISIONS[] = {&CLASSIC_1, NULL};
const Rules *const JOURNEY_REVISIONS[] = {&JOURNEY_1, &faster, NULL};

TEST(each_revision_keeps_its_own_record_and_ghost_and_the_latest_leads) {
    faster = JOURNEY_1;
    faster.run_speed *= 1.1;
    const Setup old = {MODE_ENDLESS, 1, .revision = 1};
    Profile profile = {0};
    Error error;
    assert_true(add_run(&profile, old, 60, &error) && add(&profile, 1, 10, &error));
    assert_true(file_exists(path_of("best/endless-1-r2.replay").text));

    assert_true(file_remove(path_of("records.txt").text, &error));
    assert_int_equal(stored_record(old).distance, 60);
    assert_int_equal(saved_distance(1), 10);

    const Record *top[2];
    assert_int_equal(records_top(&profile.records, MODE_ENDLESS, top, 2), 2);
    assert_int_equal(top[0]->setup.revision, 2);
    assert_true(records_compare_ranks(top[0], top[1]) < 0);
    profile_free(&profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(each_revision_keeps_its_own_record_and_ghost_and_the_latest_leads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
