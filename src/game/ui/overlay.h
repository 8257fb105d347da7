// The developer's panel: a graph of frame times, and what the last frame cost.
#pragma once

#include "engine/draw/list.h"

enum { GRAPH_FRAMES = 120, MAX_COST_ROWS = 10, STATUS_ROWS = 2 };

typedef struct {
    const char *pass, *file;
    float ms, pixels;
} CostRow;

typedef struct {
    CostRow rows[MAX_COST_ROWS]; // the slowest first
    int count;
    float total_ms, overdraw;
} FrameCosts;

typedef struct {
    float frame_ms[GRAPH_FRAMES]; // a ring, whose oldest is at `next`
    int next;
    float cpu_ms, gpu_ms; // the GPU's is negative if unknown
    int draw_calls, quads, upload_bytes;
    bool idle; // the last frame followed a wait for input, so it has no frame time
    const char *last_reload;
    const char *freeze_key;
    FrameCosts costs;
} FrameStats;

void overlay_draw(DrawList *list, const FrameStats *stats);

// Lines of text beside a pixel. The first is a heading.
void overlay_draw_label(DrawList *list, const char *text, vec2s at);

// A few words in the bottom right corner, `row` lines up. Draws nothing for "".
void overlay_draw_status(DrawList *list, const char *text, int row);
