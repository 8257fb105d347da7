// The order in which --against draws its two sides must favour neither.
#include "unit.h"

#include "app/benchmark/comparison.h"

#include <stddef.h>

// The frames end before the comparison can, so their number does not depend on any timing.
enum { FRAMES = 2 * MIN_RATIO_PAIRS };

static Harness harness;
static Renderer *drawn_by[FRAMES];
static int frames;

static bool note_frame(void *context, Renderer *renderer, const Pass *pass, Error *error) {
    (void)context;
    Graphics *twin = (Graphics *)((char *)harness.workload.scenes[1] - offsetof(Graphics, scene));
    twin->renderer->after_pass = note_frame;
    if (strcmp(pass->name, "world") == 0) drawn_by[frames++] = renderer;
    return frames < FRAMES || error_set(error, "enough");
}

// The twin's first frame may come before it can be followed.
TEST(the_sides_take_turns_while_warming_up_too) {
    Options options = {.action = ACTION_BENCHMARK,
                       .setup.mode = MODE_JOURNEY,
                       .view = VIEW_SIDE,
                       .headless = true,
                       .width = 64,
                       .height = 36,
                       .frames = 3,
                       .against = ""};
    Error error;
    assert_true(harness_open(&harness, &options, &error));
    harness.graphics.renderer->after_pass = note_frame;
    assert_false(comparison_run(&harness, &(Report){0}, &error));
    assert_string_equal(error.text, "enough");
    for (int i = 2; i < FRAMES; i++)
        assert_false(drawn_by[i] == drawn_by[i - 1] && drawn_by[i] == drawn_by[i - 2]);
    harness_close(&harness);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_sides_take_turns_while_warming_up_too)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
