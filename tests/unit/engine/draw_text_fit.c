#include "engine/draw/text_fit.h"

#include "unit.h"

TEST(text_shrinks_before_it_wraps) {
    float width = text_width("one two three", 16);
    FittedText fitted = text_fit("one two three", (TextLimits){20, 14, width, 2});
    assert_int_equal(fitted.count, 1);
    assert_float_equal(fitted.size, 16, 0.01);
}

TEST(at_its_smallest_it_wraps_at_spaces) {
    FittedText fitted =
        text_fit("one two three", (TextLimits){20, 14, text_width("one two t", 14), 2});
    assert_int_equal(fitted.count, 2);
    assert_float_equal(fitted.size, 14, 0);
    assert_string_equal(fitted.lines[0], "one two");
    assert_string_equal(fitted.lines[1], "three");
}

TEST(the_last_line_is_cut_between_characters) {
    FittedText fitted = text_fit("ÄÄÄÄÄÄÄÄ", (TextLimits){14, 14, text_width("ÄÄ...", 14), 2});
    assert_string_equal(fitted.lines[0], "ÄÄÄ");
    assert_string_equal(fitted.lines[1], "ÄÄ...");
}

TEST(no_room_and_no_text_are_harmless) {
    assert_int_equal(text_fit("Äb cd", (TextLimits){14, 14, 0.5f, 99}).count, MAX_FITTED_LINES);
    assert_float_equal(text_fit("", (TextLimits){14, 0, 100, 2}).width, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shrinks_before_it_wraps),
        cmocka_unit_test(at_its_smallest_it_wraps_at_spaces),
        cmocka_unit_test(the_last_line_is_cut_between_characters),
        cmocka_unit_test(no_room_and_no_text_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
