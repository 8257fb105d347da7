#include "game/save/records_text.h"

#include "fixture.h"
#include "unit.h"

#include <string.h>

static Records from_fixture(void) {
    Records records = {0};
    Error error;
    char *text = fixture_read("records-1.txt");
    assert_int_equal(records_parse("r", text, &records, &error), RECORDS_SOUND);
    free(text);
    return records;
}

TEST(a_file_of_version_1_opens_and_is_written_back_the_same) {
    Records records = from_fixture();
    const Record *classic = &records.items[0];
    assert_int_equal(classic->setup.seed, 42);
    assert_int_equal(classic->score, 17);
    assert_int_equal(classic->medal, MEDAL_SILVER);
    char *text = fixture_read("records-1.txt"), *again = records_rewrite("", &records);
    assert_string_equal(again, text);
    free(text);
    free(again);
    records_free(&records);
}

TEST(finishing_outranks_score_and_assists_rank_last) {
    Records records = from_fixture();
    const Record *top[3];
    assert_int_equal(records_top(&records, MODE_JOURNEY, top, 3), 3);
    assert_true(top[0]->score == 1650 && top[1]->score == 1900 && top[2]->score == 2100);
    assert_int_equal(records_top(&records, MODE_JOURNEY, top, 1), 1);
    assert_int_equal(top[0]->score, 1650);
    assert_int_equal(records_top(&records, MODE_ENDLESS, top, 3), 0);
    records_free(&records);
}

TEST(merging_keeps_the_best_of_each_course) {
    Records records = from_fixture();
    Error error;
    const char *other = "Beholder-Records 1\r\n\r\n"
                        "CLASSIC\t42 1 none  16 0 100 0 no silver 2027-03-01 # worse\r\n"
                        "journey 7 1 none 1650 916 17002 2 yes gold 2027-03-01\r\n"
                        "journey 7 99 none 5 1 1 1 no none 2027-03-01";
    assert_int_equal(records_parse("r", other, &records, &error), RECORDS_SOUND);
    assert_int_equal(records.count, 6);
    assert_int_equal(records.items[0].score, 17);
    assert_int_equal(records.items[1].ticks, 17002);
    records_free(&records);
}

TEST(a_file_cut_anywhere_gives_its_whole_lines_and_no_wrong_one) {
    Records whole = from_fixture();
    char *text = fixture_read("records-1.txt");
    const char *first = strstr(text, "classic");
    size_t lines = whole.count;
    for (char *end = text + strlen(text) - 2; end > first; end--) {
        bool between_lines = *end == '\n' || end[-1] == '\n';
        lines -= end[1] == '\n';
        char cut[1024] = "";
        memcpy(cut, text, end - text);
        Records records = {0};
        Error error;
        assert_int_equal(records_parse("r", cut, &records, &error),
                         between_lines ? RECORDS_SOUND : RECORDS_DAMAGED);
        assert_int_equal(records.count, lines);
        records_free(&records);
    }
    free(text);
    records_free(&whole);
}

TEST(damage_names_its_line_and_a_newer_file_is_not_read) {
    Records records = {0};
    Error error;
    const char *damaged = "beholder-records 1\n?\nendless 1 1 none 5 9 99 1 no none 2027-03-01\n!";
    assert_int_equal(records_parse("r", damaged, &records, &error), RECORDS_DAMAGED);
    assert_string_equal(error.text, "r:2: not a record");
    assert_int_equal(records.count, 1);
    const char *newer = "beholder-records 3\nendless 2 1 none 5 9 99 1 no none 2027-03-01\n";
    assert_int_equal(records_parse("r", newer, &records, &error), RECORDS_UNUSABLE);
    assert_int_equal(records.count, 1);
    records_free(&records);
}

TEST(rewriting_keeps_comments_order_and_line_endings) {
    const char *text = "# mine\r\nbeholder-records 1 # v\r\n\r\n"
                       "endless 9 1 none 5 9 99 1 no none 2027-03-01  # beaten\r\n"
                       "endless 8 1 none 5 9 99 1 no none 2027-03-01 # deleted\r\n"
                       "endless 9 1 none 1 9 99 1 no none 2027-03-01\r\n"
                       "damaged # why\r\n  # last";
    Records records = {0};
    Error error;
    records_parse("r", text, &records, &error);
    records_parse("r",
                  "endless 9 1 none 6 9 99 1 no none 2027-03-02\n"
                  "endless 1 1 none 7 9 99 1 no none 2027-03-02\n",
                  &records, &error);
    records_remove(&records, (Setup){MODE_ENDLESS, 8});
    char *written = records_rewrite(text, &records);
    assert_string_equal(written, "# mine\r\nbeholder-records 1 # v\r\n\r\n"
                                 "endless 9 1 none 6 9 99 1 no none 2027-03-02  # beaten\r\n"
                                 "# deleted\r\n# why\r\n  # last\r\n"
                                 "endless 1 1 none 7 9 99 1 no none 2027-03-02\r\n");
    free(written);
    records_free(&records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_opens_and_is_written_back_the_same),
        cmocka_unit_test(finishing_outranks_score_and_assists_rank_last),
        cmocka_unit_test(rewriting_keeps_comments_order_and_line_endings),
        cmocka_unit_test(merging_keeps_the_best_of_each_course),
        cmocka_unit_test(a_file_cut_anywhere_gives_its_whole_lines_and_no_wrong_one),
        cmocka_unit_test(damage_names_its_line_and_a_newer_file_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
