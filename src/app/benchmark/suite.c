#include "app/benchmark/suite.h"

#include "app/benchmark/measurement.h"
#include "app/benchmark/report/report_files.h"
#include "app/benchmark/suite_result.h"
#include "engine/base/embedded.h"
#include "engine/platform/clock.h"

#include <stdio.h>

extern EmbeddedFiles SUITE_FILES;

// A browser draws its page between steps.
static const double STEP_SECONDS = 0.25;

enum { SOUND_TICKS = 1200 };

static const struct {
    const char *name;
    Options options;
} TESTS[SUITE_FRAME_TESTS] = {
    {"original",
     {.setup.mode = MODE_CLASSIC, .view = VIEW_ORIGINAL, .width = 1920, 360, .frames = 600}},
    {"side", {.setup.mode = MODE_JOURNEY, .view = VIEW_SIDE, .width = 1920, 1080, .frames = 300}},
    {"diorama",
     {.setup.mode = MODE_JOURNEY, .view = VIEW_DIORAMA, .width = 1920, 1080, .frames = 300}},
    {"circles", {.scene = BENCHMARK_CIRCLES, .width = 1920, 1080, .frames = 60}},
};

struct Suite {
    Options options, test_options;
    int test;     // the one in hand; sound comes after those of TESTS
    bool is_open; // its harness is
    Harness harness;
    Measurement measurement;
    SuiteResult result;
    bool failed;
    Error failure;
};

Suite *suite_open(const Options *options, Error *error) {
    if (!report_files_check(options, error)) return NULL;
    Suite *suite = calloc(1, sizeof *suite);
    if (suite)
        suite->options = *options;
    else
        error_set(error, "out of memory");
    return suite;
}

static bool open_test(Suite *suite, Error *error) {
    Options *options = &suite->test_options;
    *options = TESTS[suite->test].options;
    options->action = ACTION_BENCHMARK;
    options->headless = options->suite = true;
    options->shaders = suite->options.shaders;
    options->uncut = suite->options.uncut;
    options->json = suite->options.json;
    options->report = suite->options.report;
    if (suite->options.frames) options->frames = suite->options.frames;
    if (os_in_browser())
        fprintf(stderr, "Timing scene %d of %d: %s\n", suite->test + 1, SUITE_FRAME_TESTS,
                TESTS[suite->test].name);
    suite->result.names[suite->test] = TESTS[suite->test].name;
    suite->is_open = harness_open(&suite->harness, options, error);
    if (suite->is_open)
        suite->measurement =
            measurement_start(&suite->harness, &suite->result.reports[suite->test]);
    return suite->is_open;
}

static void close_test(Suite *suite) {
    if (!suite->is_open) return;
    measurement_close(&suite->measurement);
    harness_close(&suite->harness);
    suite->is_open = false;
}

// The file has a line for each picture: the test's name, the picture's number, and its fingerprint.
static const char *expected_fingerprint(const char *test, int number) {
    char key[32];
    snprintf(key, sizeof key, "\n%s %d ", test, number + 1);
    const char *text = embedded_text(&SUITE_FILES, "fingerprints.txt");
    const char *line = text ? strstr(text, key) : NULL;
    return line ? line + strlen(key) : "";
}

static bool check_pictures(Suite *suite, Error *error) {
    Harness *harness = &suite->harness;
    PictureCheck *check = &suite->result.pictures[suite->test];
    check->count = harness->options->scene == BENCHMARK_GAME ? STAGE_COUNT : 1;
    for (int i = 0; i < check->count; i++) {
        if (!harness_draw(harness, harness->workload.landmarks[i], error)) return false;
        uint8_t *pixels = target_read(harness->width, harness->height);
        if (!pixels) return error_set(error, "out of memory");
        check->fingerprints[i] = fingerprint_of(pixels, harness->width, harness->height);
        free(pixels);
        int difference = fingerprint_difference(&check->fingerprints[i],
                                                expected_fingerprint(TESTS[suite->test].name, i));
        if (difference > check->difference) check->difference = difference;
    }
    return driver_check(error);
}

static bool work(Suite *suite, Error *error) {
    if (suite->test == SUITE_FRAME_TESTS) {
        suite->test++;
        Options options = {.setup.seed = 1,
                           .frames = suite->options.frames ? suite->options.frames : SOUND_TICKS};
        return sound_benchmark_measure(&options, &suite->result.sound, error);
    }
    if (!suite->is_open) return open_test(suite, error);
    if (!measurement_is_done(&suite->measurement))
        return measurement_step(&suite->measurement, error);
    bool checked = check_pictures(suite, error);
    close_test(suite);
    suite->test++;
    return checked;
}

bool suite_step(Suite *suite) {
    for (double end = clock_seconds() + STEP_SECONDS; clock_seconds() < end;) {
        suite->failed = !work(suite, &suite->failure);
        if (suite->failed || suite->test > SUITE_FRAME_TESTS) return false;
    }
    return true;
}

bool suite_close(Suite *suite, Error *error) {
    close_test(suite);
    if (suite->failed) *error = suite->failure;
    bool done = !suite->failed && suite_result_write(&suite->result, &suite->options, error);
    for (int i = 0; i < SUITE_FRAME_TESTS; i++)
        report_free(&suite->result.reports[i]);
    free(suite);
    return done;
}
