// What the benchmark says of timings that no test machine can be made to give.
#include "unit.h"

#include "app/benchmark/report/text.h"

static bool says(Report *report, const char *words) {
    StringBuilder builder = {0};
    report_write_text(&builder, report);
    char *text = string_finish(&builder);
    bool found = strstr(text, words);
    free(text);
    return found;
}

static void add_frames(Report *report, int count, float ms) {
    for (int i = 0; i < count; i++)
        assert_true(array_push(&report->frames, (FrameSample){.width = 8, 6, {ms, ms}}));
}

static bool says_locked(float frame_ms, int refresh_rate) {
    Report report = {.refresh_rate = refresh_rate};
    add_frames(&report, 4, frame_ms);
    add_frames(&report, 1, 3 * frame_ms);
    bool locked = says(&report, "locked to the display");
    report_free(&report);
    return locked;
}

TEST(it_says_when_the_display_set_the_pace) {
    assert_true(says_locked(16.6f, 60) && says_locked(6.95f, 144));
    assert_false(says_locked(4, 60) || says_locked(25, 60) || says_locked(16.6f, 0));
}

TEST(the_lows_are_the_rates_of_the_slowest_frames) {
    Report report = {0};
    add_frames(&report, 1000, 5);
    add_frames(&report, 2, 110);
    add_frames(&report, 18, 10);
    add_frames(&report, 980, 5);
    assert_true(says(&report, "194 frames a second; 1% low 50, 0.1% low 9\n"));
    assert_ptr_equal(report_worst_frame(&report), &report.frames.items[1000]);
    report_free(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_when_the_display_set_the_pace),
        cmocka_unit_test(the_lows_are_the_rates_of_the_slowest_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
