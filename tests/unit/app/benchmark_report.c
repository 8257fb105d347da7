// What the benchmark says of timings that no test machine can be made to give.
#include "unit.h"

#include "app/benchmark/benchmark_report.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool says_locked(float frame_ms, int refresh_rate) {
    float times[] = {frame_ms - 0.2f, frame_ms, frame_ms, frame_ms + 0.2f, 3 * frame_ms};
    Timings timings = {times, sizeof times / sizeof *times};
    FILE *file = tmpfile();
    fflush(stdout);
    int output = dup(STDOUT_FILENO);
    dup2(fileno(file), STDOUT_FILENO);
    report_print(&(Report){"driver", "game", .windowed = true, .refresh_rate = refresh_rate,
                           .frame = timings, .cpu = timings});
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    char text[4096] = "";
    assert_true(pread(fileno(file), text, sizeof text - 1, 0) > 0);
    fclose(file);
    return strstr(text, "locked to the display");
}

TEST(it_says_when_the_display_set_the_pace) {
    assert_true(says_locked(16.6f, 60) && says_locked(6.95f, 144));
    assert_false(says_locked(4, 60) || says_locked(25, 60) || says_locked(16.6f, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_says_when_the_display_set_the_pace)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
