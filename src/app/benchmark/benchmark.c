#include "app/benchmark/benchmark.h"

#include "app/benchmark/comparison.h"
#include "app/benchmark/measurement.h"
#include "app/benchmark/report/json.h"
#include "app/benchmark/report/report_files.h"
#include "app/benchmark/report/text.h"

#include <stdio.h>

// The comparison goes first, while both sides' caches are as empty as each other.
static bool measure(const Options *options, Report *report, Error *error) {
    Harness harness;
    if (!harness_open(&harness, options, error)) return false;
    Measurement measurement = measurement_start(&harness, report);
    bool going = !options->against || comparison_run(&harness, report, error);
    while (going && !measurement_is_done(&measurement))
        going = measurement_step(&measurement, error);
    measurement_close(&measurement);
    harness_close(&harness);
    return going;
}

static bool print(const Report *report, Error *error) {
    if (report_files_print(&report->options)) return true;
    if (report->options.json) {
        cJSON *json = cJSON_CreateObject();
        report_add_json(json, report);
        return json_print(json, error);
    }
    StringBuilder builder = {0};
    report_write_text(&builder, report);
    char *text = string_finish(&builder);
    if (!text) return error_set(error, "out of memory");
    fputs(text, stdout);
    free(text);
    return true;
}

static bool check_limit(const Report *report, Error *error) {
    const Options *options = &report->options;
    double surely_slower = 100 * (report->ratio.low - 1);
    return !options->has_fail_above || surely_slower <= options->fail_above ||
           error_set(error, "frames are at least %.1f%% slower, and --fail-above allows %g%%",
                     surely_slower, options->fail_above);
}

bool benchmark_run(const Options *options, Error *error) {
    Report report = {0};
    bool done = report_files_check(options, error) && measure(options, &report, error) &&
                print(&report, error) && report_files_write(options, &report, 1, NULL, error) &&
                check_limit(&report, error);
    report_free(&report);
    return done;
}
