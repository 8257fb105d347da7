#include "app/benchmark/suite_result.h"

#include "app/benchmark/report/json.h"
#include "app/benchmark/report/report_files.h"
#include "app/benchmark/report/text.h"

#include <math.h>
#include <stdio.h>

// Drivers differ by a level or two in how they round, blend and filter.
enum { MAX_PICTURE_DIFFERENCE = 5 };

static bool is_right(const PictureCheck *check) {
    return check->difference <= MAX_PICTURE_DIFFERENCE;
}

// The name of the first test that drew wrongly, or NULL.
static const char *wrong_test(const SuiteResult *result) {
    for (int i = 0; i < SUITE_FRAME_TESTS; i++)
        if (!is_right(&result->pictures[i])) return result->names[i];
    return NULL;
}

// A geometric mean, so that doubling the speed of any one test counts the same.
static double score_of(const SuiteResult *result) {
    double product = sound_times_real_time(result->sound.total);
    for (int i = 0; i < SUITE_FRAME_TESTS; i++)
        product *= 1000 / report_timing(&result->reports[i], TIMING_FRAME).mean;
    return pow(product, 1.0 / (SUITE_FRAME_TESTS + 1));
}

static char *as_text(const SuiteResult *result) {
    StringBuilder out = {0};
    report_write_system(&out, result->reports);
    string_append(&out, "\n%-8s %9s %6s %8s %7s %7s  %s\n", "test", "size", "frames", "ms", "fps",
                  "1% low", "pictures");
    for (int i = 0; i < SUITE_FRAME_TESTS; i++) {
        const Report *report = &result->reports[i];
        Statistics ms = report_timing(report, TIMING_FRAME);
        string_append(&out, "%-8s %4dx%-4d %6zu %8.3f %7.1f %7.1f  %s\n", result->names[i],
                      report->options.width, report->options.height, report->frames.count, ms.mean,
                      1000 / ms.mean, 1000 / ms.top_hundredth,
                      is_right(&result->pictures[i]) ? "right" : "WRONG");
    }
    string_append(&out, "%-8s %.0f times real time\n\n", "sound",
                  sound_times_real_time(result->sound.total));
    if (wrong_test(result))
        string_append(&out, "No score, as some pictures are wrong.\n");
    else
        string_append(&out, "Score: %.1f\n", score_of(result));
    return string_finish(&out);
}

static void add_pictures(cJSON *test, const PictureCheck *check) {
    cJSON_AddBoolToObject(test, "pictures_right", is_right(check));
    json_add_number(test, "picture_difference", check->difference);
    cJSON *fingerprints = cJSON_AddArrayToObject(test, "fingerprints");
    for (int i = 0; i < check->count; i++)
        cJSON_AddItemToArray(fingerprints, cJSON_CreateString(check->fingerprints[i].hex));
}

static cJSON *add_test(cJSON *tests, const char *name) {
    cJSON *test = json_add_element(tests);
    cJSON_AddStringToObject(test, "name", name);
    return test;
}

static cJSON *as_json(const SuiteResult *result) {
    cJSON *json = cJSON_CreateObject();
    report_add_system(json, result->reports);
    cJSON_AddItemToObject(json, "score",
                          wrong_test(result) ? cJSON_CreateNull() : json_number(score_of(result)));
    cJSON *tests = cJSON_AddArrayToObject(json, "tests");
    for (int i = 0; i < SUITE_FRAME_TESTS; i++) {
        cJSON *test = add_test(tests, result->names[i]);
        report_add_json(test, &result->reports[i]);
        add_pictures(test, &result->pictures[i]);
    }
    sound_report_add_json(add_test(tests, "sound"), &result->sound);
    return json;
}

bool suite_result_write(const SuiteResult *result, const Options *options, Error *error) {
    char *text = as_text(result);
    if (!text) return error_set(error, "out of memory");
    if (!options->json && !report_files_print(options)) fputs(text, stdout);
    bool written = (!options->json || json_print(as_json(result), error)) &&
                   report_files_write(options, result->reports, SUITE_FRAME_TESTS, text, error);
    free(text);
    const char *wrong = wrong_test(result);
    return written &&
           (!wrong ||
            error_set(error, "no score: the %s test did not draw the expected pictures", wrong));
}
