#include "game/ui/overlay.h"

#include "engine/base/lines.h"
#include "engine/draw/text_fit.h"
#include "engine/draw/ui.h"
#include "game/ui/hud/hud.h"

#include <math.h>
#include <stdio.h>

static const float SMOOTH_MS = 1000.0f / 60, GRAPH_TOP_MS = 2.5f * 1000.0f / 60;
static const uint32_t PANEL = 0x17122b, TEXT = 0xfffaf0, DIM = 0xb9b0dc, GOOD = 0x7fe08a,
                      LATE = 0xff8a94;

static float text_size(const DrawList *list) {
    return fmaxf(fminf(list->height / 46, list->width / 32), 11);
}

static float status_size(const DrawList *list) {
    return fmaxf(text_size(list), text_min_size(list));
}

// The y of a status line's middle.
static float status_y(const DrawList *list, int row) {
    return hud_sign_top(list) - (1.2f + 2.4f * (float)row) * status_size(list);
}

static void draw_graph(DrawList *list, const FrameStats *stats, Rect area) {
    float step = (area.right - area.left) / GRAPH_FRAMES, height = area.bottom - area.top;
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        float ms = stats->frame_ms[(stats->next + i) % GRAPH_FRAMES];
        float left = area.left + step * i, top = area.bottom - height * fminf(ms / GRAPH_TOP_MS, 1);
        draw_box(list, (Rect){left, top, left + step, area.bottom},
                 (BoxStyle){color_hex(ms > 1.5f * SMOOTH_MS ? LATE : GOOD)});
    }
    float line = floorf(area.bottom - height * SMOOTH_MS / GRAPH_TOP_MS);
    draw_box(list, (Rect){area.left, line, area.right, line + 1}, (BoxStyle){color_hex(TEXT)});
}

// As many rows as there is room for.
static void draw_costs(DrawList *list, const FrameCosts *costs, Rect panel, float size) {
    float leading = 1.25f * size, left = panel.left + size, right = panel.right - size;
    int room = (int)((panel.bottom - panel.top - size) / leading) - 1;
    int rows = costs->count < room ? costs->count : room;
    if (rows < 1) return;
    panel.bottom = panel.top + (float)(rows + 1) * leading + size;
    draw_box(list, panel, (BoxStyle){color_fade(color_hex(PANEL), 0.9f), .radius = size / 2});
    char text[96];
    float y = panel.top + (size + leading) / 2;
    TextStyle name = {0.9f * size, color_hex(TEXT)}, pass = name, number = name;
    pass.color = color_hex(DIM);
    number.align = ALIGN_RIGHT;
    snprintf(text, sizeof text, "Shapes %.2f ms · overdraw %.2f", costs->total_ms, costs->overdraw);
    draw_text(list, text, left, y, (TextStyle){size, color_hex(GOOD)});
    for (const CostRow *row = costs->rows; row < costs->rows + rows; row++) {
        y += leading;
        draw_text(list, row->pass, left, y, pass);
        draw_text(list, row->file, left + 3.7f * size, y, name);
        snprintf(text, sizeof text, "%.2f ms", row->ms);
        draw_text(list, text, right - 5 * size, y, number);
        snprintf(text, sizeof text, "%.0fk px", row->pixels / 1000);
        draw_text(list, text, right, y, number);
    }
}

void overlay_draw(DrawList *list, const FrameStats *stats) {
    enum { STAT_LINES = 3, LINES = 5, LINE_SIZE = 96 };
    char frame[32] = "Idle", gpu[16] = "unknown", lines[LINES][LINE_SIZE];
    if (!stats->idle)
        snprintf(frame, sizeof frame, "Frame %.1f ms",
                 stats->frame_ms[(stats->next + GRAPH_FRAMES - 1) % GRAPH_FRAMES]);
    if (stats->gpu_ms >= 0) snprintf(gpu, sizeof gpu, "%.2f ms", stats->gpu_ms);
    snprintf(lines[0], LINE_SIZE, "%s · CPU %.2f ms · GPU %s", frame, stats->cpu_ms, gpu);
    snprintf(lines[1], LINE_SIZE, "%d draw calls · %d quads · %.1f KiB", stats->draw_calls,
             stats->quads, stats->upload_bytes / 1024.0);
    snprintf(lines[2], LINE_SIZE, "Last reload: %s",
             *stats->last_reload ? stats->last_reload : "none");
    snprintf(lines[3], LINE_SIZE, "F4 debug view · %s freeze · F6 step", stats->freeze_key);
    snprintf(lines[4], LINE_SIZE, "F7 slow · F8 rewind · these set no record");

    float size = text_size(list), leading = 1.4f * size, right = list->width - size;
    float top = fminf(7 * size, fmaxf(list->height - 14 * size, 0));
    Rect graph = {right - 24 * size, top + size, right - size, top + 4.5f * size};
    Rect panel = {graph.left - size, top, right, graph.bottom + LINES * leading + size};
    draw_box(list, panel, (BoxStyle){color_fade(color_hex(PANEL), 0.9f), .radius = size / 2});
    float above_status = status_y(list, STATUS_ROWS - 1) - 1.4f * status_size(list);
    draw_costs(list, &stats->costs,
               (Rect){panel.left, panel.bottom + size / 2, right, above_status}, size);
    draw_graph(list, stats, graph);
    for (int i = 0; i < LINES; i++)
        draw_text(list, lines[i], graph.left, graph.bottom + (i + 0.8f) * leading,
                  (TextStyle){size, color_hex(i < STAT_LINES ? TEXT : DIM)});
}

typedef struct {
    char text[256];
} LabelLine;

// A long line loses its start, as the end of a path says most.
static LabelLine fit_line(Line line, float size, float width) {
    LabelLine fitted;
    for (int skipped = 0;; skipped++) {
        snprintf(fitted.text, sizeof fitted.text, "%s%.*s", skipped ? "..." : "",
                 line.length - skipped, line.start + skipped);
        if (skipped == line.length || text_width(fitted.text, size) <= width) return fitted;
    }
}

void overlay_draw_label(DrawList *list, const char *text, vec2s at) {
    float size = text_size(list), leading = 1.4f * size, room = list->width - 2 * size;
    float width = 0, height = size / 2, gap = 3 * size;
    for (Line line = {.next = text}; line_next(&line); height += leading)
        width = fmaxf(width, text_width(fit_line(line, size, room).text, size) + 2 * size);
    float left = fmaxf(fminf(at.x + gap, list->width - width), 0);
    float top = at.y + gap + height < list->height ? at.y + gap : at.y - gap - height;
    draw_box(list, (Rect){left, top, left + width, top + height},
             (BoxStyle){color_hex(PANEL), .radius = size / 2});
    for (Line line = {.next = text}; line_next(&line);)
        draw_text(list, fit_line(line, size, room).text, left + size,
                  top + size / 4 + ((float)line.number - 0.5f) * leading,
                  (TextStyle){size, color_hex(line.number == 1   ? GOOD
                                              : line.number == 2 ? TEXT
                                                                 : DIM)});
}

void overlay_draw_status(DrawList *list, const char *text, int row) {
    if (!*text) return;
    float size = status_size(list), half = text_width(text, size) / 2 + size;
    float x = list->width - size - half, y = status_y(list, row);
    draw_box(list, rect_around(x, y, half, size), (BoxStyle){color_hex(PANEL), .radius = size});
    draw_text(list, text, x, y, (TextStyle){size, color_hex(TEXT), .align = ALIGN_CENTER});
}
