#include "app/benchmark/report/html.h"

#include "app/benchmark/report/text.h"

#include <inttypes.h>
#include <math.h>

// A plot's area, in the units of its SVG. A long run has several frames to a column.
enum { PLOT_WIDTH = 900, PLOT_HEIGHT = 200, GRID_LINES = 4, BAR_HEIGHT = 22, LABEL_WIDTH = 300 };

static const char HEAD[] =
    "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
    "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
    "<title>Beholder benchmark</title>\n<style>\n"
    "body { font: 16px system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em;\n"
    "       color: #17122b; background: #fffaf0 }\n"
    "pre { overflow-x: auto; padding: 1em; background: #f1ebf7 }\n"
    "svg, img { width: 100% }\n"
    "text { font-size: 13px }\n"
    "line { stroke: #d9d2e6 }\n"
    "polyline { fill: none; stroke-width: 1.2; stroke-linejoin: round }\n"
    "</style>\n<h1>Beholder benchmark</h1>\n";

static const struct {
    const char *name, *color;
} SERIES[TIMING_COUNT] = {{"frame", "#6a3fd0"}, {"CPU", "#d9701a"}, {"build", "#1d8f5a"}};

static void write_escaped(StringBuilder *out, const char *text) {
    for (; *text; text++)
        string_append(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

static void write_preformatted(StringBuilder *out, const char *text) {
    string_append(out, "<pre>");
    write_escaped(out, text);
    string_append(out, "</pre>\n");
}

// The least of 1, 2, 5, 10, 20 and so on that is no less than `value`.
static double round_up(double value) {
    double power = pow(10, floor(log10(fmax(value, 1e-3))));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

// Each column shows its slowest frame, so that no stutter is averaged away.
static void write_series(StringBuilder *out, const Report *report, Timing timing, double top_ms) {
    size_t frames = report->frames.count, columns = frames < PLOT_WIDTH ? frames : PLOT_WIDTH;
    string_append(out, "<polyline stroke='%s' points='", SERIES[timing].color);
    for (size_t column = 0; column < columns; column++) {
        double ms = 0;
        for (size_t i = column * frames / columns; i < (column + 1) * frames / columns; i++)
            ms = fmax(ms, report->frames.items[i].ms[timing]);
        string_append(out, "%.1f,%.1f ", ((double)column + 0.5) * PLOT_WIDTH / (double)columns,
                      PLOT_HEIGHT * (1 - ms / top_ms));
    }
    string_append(out, "'/><text x='%d' y='-12' fill='%s'>%s</text>\n", 60 * timing,
                  SERIES[timing].color, SERIES[timing].name);
}

static void write_stage_marks(StringBuilder *out, const Report *report) {
    enum { LABEL_ROOM = 110 };
    const FrameSample *frames = report->frames.items;
    double free_from = 0;
    for (size_t i = 0; i < report->frames.count; i++) {
        double x = (double)i * PLOT_WIDTH / (double)report->frames.count;
        if (x < free_from || (i > 0 && frames[i].stage == frames[i - 1].stage)) continue;
        string_append(out, "<line x1='%.0f' x2='%.0f' y2='%d'/><text x='%.0f' y='%d'>", x, x,
                      PLOT_HEIGHT + 6, x, PLOT_HEIGHT + 20);
        if (report->options.scene == BENCHMARK_GAME)
            string_append(out, "stage %d, ", frames[i].stage);
        string_append(out, "frame %zu</text>\n", i + 1);
        free_from = x + LABEL_ROOM;
    }
}

static void write_timeline(StringBuilder *out, const Report *report) {
    double step = round_up(report_worst_frame(report)->ms[TIMING_FRAME] / GRID_LINES);
    string_append(out, "<h3>Each frame</h3>\n<svg viewBox='-70 -30 %d %d'>\n", PLOT_WIDTH + 80,
                  PLOT_HEIGHT + 60);
    for (int i = 0; i <= GRID_LINES; i++) {
        int y = PLOT_HEIGHT - i * PLOT_HEIGHT / GRID_LINES;
        string_append(out,
                      "<line x2='%d' y1='%d' y2='%d'/>"
                      "<text x='-8' y='%d' text-anchor='end'>%g ms</text>\n",
                      PLOT_WIDTH, y, y, y + 4, i * step);
    }
    write_stage_marks(out, report);
    for (Timing timing = 0; timing < TIMING_COUNT; timing++)
        write_series(out, report, timing, step * GRID_LINES);
    string_append(out, "</svg>\n");
}

static void write_shape_bars(StringBuilder *out, const Report *report) {
    enum { LONGEST_BAR = 460 };
    string_append(out, "<h3>Each shape</h3>\n<svg viewBox='0 0 %d %zu'>\n", PLOT_WIDTH + 80,
                  BAR_HEIGHT * report->shapes.count);
    for (size_t i = 0; i < report->shapes.count; i++) {
        const ShapeCost *shape = &report->shapes.items[i];
        double width =
            LONGEST_BAR * shape->milliseconds / fmax(report->shapes.items->milliseconds, 1e-6);
        string_append(out,
                      "<g transform='translate(%d %zu)'><text x='-8' y='14' text-anchor='end'>",
                      LABEL_WIDTH, BAR_HEIGHT * i);
        write_escaped(out, shape->file);
        string_append(out,
                      " (%s)</text><rect width='%.1f' height='18' fill='%s'/>"
                      "<text x='%.0f' y='14'>%.3f ms, %.0f pixels</text></g>\n",
                      shape->pass, width, SERIES[TIMING_FRAME].color, width + 8,
                      shape->milliseconds, shape->pixels);
    }
    string_append(out, "</svg>\n");
}

static void write_worst_frame(StringBuilder *out, const Report *report) {
    const FrameSample *worst = report_worst_frame(report);
    string_append(out,
                  "<h3>The worst frame</h3>\n<p>Frame %d, at tick %" PRId64 ", took %.3f ms.</p>\n"
                  "<img alt='The worst frame' src='data:image/png;base64,%s'>\n",
                  (int)(worst - report->frames.items) + 1, worst->tick, worst->ms[TIMING_FRAME],
                  report->worst_picture);
}

static void write_figures(StringBuilder *out, const Report *report) {
    StringBuilder builder = {0};
    report_write_text(&builder, report);
    char *text = string_finish(&builder);
    out->out_of_memory |= !text;
    string_append(out, "<h3>Figures</h3>\n");
    if (text) write_preformatted(out, text);
    free(text);
}

void report_write_html(StringBuilder *out, const Report *reports, int count, const char *summary) {
    string_append(out, "%s", HEAD);
    if (summary) write_preformatted(out, summary);
    for (const Report *report = reports; report < reports + count; report++) {
        string_append(out, "<h2>Scene: %s</h2>\n", report_scene(report).text);
        write_timeline(out, report);
        write_shape_bars(out, report);
        write_worst_frame(out, report);
        write_figures(out, report);
    }
    string_append(out, "</html>\n");
}
