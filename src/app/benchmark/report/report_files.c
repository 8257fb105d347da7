#include "app/benchmark/report/report_files.h"

#include "app/benchmark/report/html.h"
#include "engine/platform/files.h"

#include <inttypes.h>

static void write_csv_rows(StringBuilder *out, const Report *report) {
    SceneName scene = report_scene(report);
    for (size_t i = 0; i < report->frames.count; i++) {
        const FrameSample *f = &report->frames.items[i];
        string_append(out, "%zu,%" PRId64 ",%d,%.4f,%.4f,%.4f,%d,%d,%d,%zu,%d,%d,%s\n", i + 1,
                      f->tick, f->stage, f->ms[TIMING_FRAME], f->ms[TIMING_CPU],
                      f->ms[TIMING_BUILD], f->counts.draw_calls, f->counts.instances,
                      f->counts.quads, f->counts.upload_bytes, f->width, f->height, scene.text);
    }
}

static void write_csv(StringBuilder *out, const Report *reports, int count) {
    string_append(out, "frame,tick,stage,frame_ms,cpu_ms,build_ms,draw_calls,instances,quads,"
                       "upload_bytes,width,height,scene\n");
    for (int i = 0; i < count; i++)
        write_csv_rows(out, &reports[i]);
}

static bool save(const char *path, StringBuilder *builder, Error *error) {
    char *text = string_finish(builder);
    bool saved = text ? file_write(path, text, strlen(text), error)
                      : error_at(error, path, 0, "out of memory");
    free(text);
    return saved;
}

bool report_files_check(const Options *options, Error *error) {
    const char *paths[] = {options->screenshot, options->csv, options->report};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++)
        if (paths[i] && !file_check_writable(paths[i], error)) return false;
    return true;
}

bool report_files_print(const Options *options) {
    return (options->csv && file_is_standard(options->csv)) ||
           (options->report && file_is_standard(options->report));
}

bool report_files_write(const Options *options, const Report *reports, int count,
                        const char *summary, Error *error) {
    StringBuilder csv = {0}, page = {0};
    if (options->csv) write_csv(&csv, reports, count);
    if (options->csv && !save(options->csv, &csv, error)) return false;
    if (options->report) report_write_html(&page, reports, count, summary);
    return !options->report || save(options->report, &page, error);
}
