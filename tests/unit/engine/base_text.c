// Reading text by lines and words, and building it.
#include "engine/base/lines.h"
#include "engine/base/string_builder.h"

#include "unit.h"

#include <string.h>

TEST(any_line_ending_ends_one_line) {
    static const int LENGTHS[] = {1, 2, 0, 3, 4};
    Line line = {.next = "a\r\nbb\n\rccc\rdddd"};
    for (int i = 0; i < 5; i++) {
        assert_true(line_next(&line));
        assert_int_equal(line.number, i + 1);
        assert_int_equal(line.length, LENGTHS[i]);
    }
    assert_false(line_next(&line));
}

TEST(words_are_in_lower_case_and_stop_at_a_comment) {
    Line line = {.next = " \tOne  TWO#three\nfour"};
    assert_true(line_next(&line));
    Words words = line_words(line);
    assert_int_equal(words.count, 2);
    assert_string_equal(words.word[0], "one");
    assert_string_equal(words.word[1], "two");
    assert_string_equal(words.word[2], "");
}

TEST(too_many_words_are_counted_and_a_long_one_is_marked) {
    Line line = {.next = "00000000000000000000000000000000001 b c d e f g h i j k l m n"};
    assert_true(line_next(&line));
    Words words = line_words(line);
    assert_int_equal(words.count, 14);
    assert_string_equal(words.word[0], "000000000000000000000000000000~");
}

TEST(a_built_string_holds_every_piece) {
    StringBuilder builder = {0};
    for (int width = 1; width <= 100; width++)
        string_append(&builder, "%*d", width, 7);
    char *text = string_finish(&builder);
    assert_int_equal(strlen(text), 5050);
    assert_memory_equal(text, "7 7  7   7", 10);
    free(text);
    text = string_finish(&builder);
    assert_string_equal(text, "");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_ending_ends_one_line),
        cmocka_unit_test(words_are_in_lower_case_and_stop_at_a_comment),
        cmocka_unit_test(too_many_words_are_counted_and_a_long_one_is_marked),
        cmocka_unit_test(a_built_string_holds_every_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
