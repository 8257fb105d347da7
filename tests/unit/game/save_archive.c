#include "game/save/archive.h"

#include "fixture.h"
#include "unit.h"

#include <string.h>

TEST(a_file_of_version_1_opens_whole) {
    char *text = fixture_read("data-1.txt");
    Archive archive;
    Error error;
    assert_true(archive_has_signature(text));
    assert_true(archive_parse("d", text, &archive, &error));
    assert_int_equal(archive.settings.value[SETTING_MUSIC], 30);
    assert_int_equal(archive.records.count, 2);
    assert_int_equal(archive.ghosts.count, 1);
    assert_non_null(strstr(archive.unfinished.items[0], "seed 9"));
    archive_free(&archive);
    free(text);
}

TEST(mistakes_name_their_line_in_the_whole_file) {
    static const char *const CASES[][2] = {
        {"beholder-replay 1\n", "d:1: not exported data"},
        {"beholder-data 2\n[end]\n", "d:1: needs a newer Beholder"},
        {"beholder-data 1\n[../../x]\n[end]\n", "d:2: expected a heading"},
        {"beholder-data 1\n[records]\n\n[/etc/x]\n[end]\n", "d:4: not a record"},
        {"beholder-data 1\n[settings]\nmusic = loud\n[end]\n", "d:3: music is"},
        {"beholder-data 1\n\n[best]\nbeholder-replay 1\nmode ../x\n[end]\n", "d:5: unknown mode"},
        {"beholder-data 1\n[best]\n[end]\n", "d:2: not a replay"},
        {"beholder-data 1\n[records]\n", "d: is cut short"},
        {"beholder-data 1\n[end]\n[best]\n", "d:3: there is more"},
        {"beholder-data 1\n[best]\nbeholder-replay 1\nmode journey\nseed 1\n99999999 -\n"
         "[best]\nbeholder-replay 1\nmode journey\nseed 2\n2 -\n[end]\n",
         "d:7: the replays pass the limit"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Archive archive;
        Error error;
        assert_false(archive_parse("d", CASES[i][0], &archive, &error));
        error.text[strlen(CASES[i][1])] = '\0';
        assert_string_equal(error.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_opens_whole),
        cmocka_unit_test(mistakes_name_their_line_in_the_whole_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
