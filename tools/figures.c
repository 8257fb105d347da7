// figures FOLDER: draws the pictures of docs/renderer.md into the folder, with the engine alone.
#include "engine/engine.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    vec2s at;
    bool smoothed;
} Pixels;

typedef struct {
    vec2s at;
    int last_step;
} Eye;

static const Shape DISTANCE = {"distance.glsl", PARAMS(Position, at)};
static const Shape PIXELS = {"pixels.glsl", PARAMS(Pixels, at, smoothed)};
static const Shape EYE = {"eye.glsl", PARAMS(Eye, at, last_step)};
static const Shape HILL = {"hill.glsl", PARAMS(Position, at)};
static const Shape UNCUT_HILL = {"hill.glsl", PARAMS(Position, at), .small = true};

// The middle of one of `count` columns.
static vec2s column(const DrawList *list, int number, int count) {
    return (vec2s){{list->width * (number + 0.5f) / count, list->height / 2}};
}

static void draw_distance(DrawList *list) {
    list->scale = 90;
    draw_shape(list, &DISTANCE, &(Position){column(list, 0, 1)});
}

static void draw_coverage(DrawList *list) {
    list->scale = 20;
    for (int i = 0; i < 2; i++)
        draw_shape(list, &PIXELS, &(Pixels){column(list, i, 2), i == 1});
}

static void draw_instances(DrawList *list) {
    for (int i = 0; i < 12; i++) {
        vec2s at = column(list, i + 1, 14);
        at.y += 50 * sinf(i);
        draw_circle(list, (Circle){at, 14 + 7 * (i % 4), {90 + 14 * i, 150, 250 - 12 * i, 255}});
    }
}

static void draw_eye_steps(DrawList *list) {
    list->scale = 64;
    for (int i = 0; i < 5; i++)
        draw_shape(list, &EYE, &(Eye){column(list, i, 5), i + 1});
}

static void draw_cuts(DrawList *list) {
    list->scale = 280;
    for (int i = 0; i < 2; i++) {
        vec2s at = {{column(list, i, 2).x, 296}};
        draw_shape(list, i ? &HILL : &UNCUT_HILL, &(Position){at});
    }
}

typedef struct {
    const char *name;
    void (*draw)(DrawList *list);
    int width, height;
    DebugView debug_view;
} Figure;

// A cut is rough at first, so the picture is drawn until it has settled.
static bool draw(const LoopFrame *frame, Error *error) {
    const Figure *figure = frame->context;
    frame->list->background = color_hex(0xe6eefa);
    figure->draw(frame->list);
    Pass pass = {frame->list, frame->screen, .debug_view = figure->debug_view};
    bool drawn = true;
    for (int i = 0; drawn && i < 3; i++)
        drawn = renderer_draw(frame->renderer, pass, error);
    return drawn;
}

int main(int argc, char **argv) {
    Figure figures[] = {{"distance", draw_distance, 800, 260},
                        {"coverage", draw_coverage, 800, 320},
                        {"instances", draw_instances, 800, 200, DEBUG_QUADS},
                        {"eye-steps", draw_eye_steps, 800, 170},
                        {"cuts", draw_cuts, 1200, 452, DEBUG_QUADS}};
    Error error = {"usage: figures FOLDER"};
    bool ok = argc == 2;
    for (Figure *figure = figures; ok && figure < figures + sizeof figures / sizeof *figures;
         figure++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s.png", argv[1], figure->name);
        ok = main_loop_run((LoopOptions){figure->name, draw, figure, figure->width, figure->height,
                                         FIGURE_SHADERS, path},
                           &error);
    }
    if (!ok) fprintf(stderr, "%s\n", error.text);
    return !ok;
}
