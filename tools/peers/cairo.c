// peer_cairo WIDTH HEIGHT FRAMES LAST.png replay FILE | circles COUNT
// Draws the benchmark's scenes with Cairo, and prints the mean time of a frame in milliseconds.
#include "app/run/input_source.h"
#include "engine/platform/clock.h"
#include "game/sim/classic.h"
#include "game/sim/terrain.h"
#include "game/view/circles.h"

#include <cairo.h>
#include <cglm/common.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SKY = 0xcceeff, WHITE = 0xffffff, COIN = 0xffff77, EARTH = 0xccaa66, INK = 0x333333 };

static void use_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgb(cairo, color.r / 255.0, color.g / 255.0, color.b / 255.0);
}

static void disc(cairo_t *cairo, Color color, double x, double y, double radius) {
    use_color(cairo, color);
    cairo_arc(cairo, x, y, radius, 0, 2 * GLM_PI);
    cairo_fill(cairo);
}

static void bar(cairo_t *cairo, double x, double y, double width, double height) {
    cairo_rectangle(cairo, x, y, width, height);
    cairo_fill(cairo);
}

// Cairo has only cubic curves. These are the quadratic sides, raised one degree.
static void draw_ground(cairo_t *cairo, double left, double top, Color grass) {
    double knee = top + (WORLD_FLOOR - top) / 3;
    cairo_move_to(cairo, left - 6, WORLD_FLOOR);
    cairo_curve_to(cairo, left - 6, knee, left - 3, top, left + 3, top);
    cairo_line_to(cairo, left + 47, top);
    cairo_curve_to(cairo, left + 53, top, left + 56, knee, left + 56, WORLD_FLOOR);
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, top, 0, top + 9);
    for (int stop = 0; stop < 2; stop++) {
        Color color = stop ? color_hex(EARTH) : grass;
        cairo_pattern_add_color_stop_rgb(gradient, stop, color.r / 255.0, color.g / 255.0,
                                         color.b / 255.0);
    }
    cairo_set_source(cairo, gradient);
    cairo_fill(cairo);
    cairo_pattern_destroy(gradient);
}

static void draw_block(cairo_t *cairo, const Run *run, int64_t index) {
    Block block = terrain_block(&run->state, &run->rules, index);
    double left = block_left(index) - run->state.x + 50;
    double drift = fmod((double)(run->state.tick + CLASSIC_CLOCK_START) / 2, 200);
    Color grass = color_hex(block.purple ? 0xcc77aa : 0x77ee33);
    if (block.coin_count) disc(cairo, color_hex(COIN), left + 25, block.top - 7, 5);
    if (index % 4) disc(cairo, color_hex(WHITE), left + drift, 9, index % 2 ? 27 : 33);
    if (block.solid) draw_ground(cairo, left, block.top, grass);
    if (block.tree) {
        disc(cairo, grass, left + 33, block.top - 15, 10);
        bar(cairo, left + 31, block.top - 7, 4, 7.5);
    }
    if (block.plant.present) {
        disc(cairo, color_hex(0xdd4455), left + 25, block.plant.head.y, 9);
        disc(cairo, grass, left + 25, block.plant.head.y, 5);
        bar(cairo, left + 24, block.plant.head.y, 2, WORLD_FLOOR);
    }
}

static void draw_game(cairo_t *cairo, const Run *run) {
    static const uint32_t BANDS[] = {0xff9999, 0xffff77, 0x88ff88, 0x66eeee, 0xaaaaff, SKY};
    const State *state = &run->state;
    for (int band = 0; band < 6; band++)
        disc(cairo, color_hex(BANDS[band]), 400, 235, 235 - 15 * band);
    for (int i = -5; i <= 15; i++)
        draw_block(cairo, run, block_at(state->x) + i);
    Point gaze = {50 + state->vx * 0.7, state->y - EYE_LIFT + state->vy / 5};
    disc(cairo, color_hex(WHITE), 50, state->y - EYE_LIFT, EYE_RADIUS);
    disc(cairo, color_hex(0xaaaaff), gaze.x, gaze.y, 8);
    disc(cairo, color_hex(INK), gaze.x, gaze.y, 5);
    char score[16];
    snprintf(score, sizeof score, "%dc", state->score);
    cairo_move_to(cairo, 5, 15);
    cairo_show_text(cairo, score);
    cairo_new_path(cairo);
}

static double time_frames(cairo_t *cairo, int width, int height, int frames, const Replay *replay,
                          int circles) {
    Run run = run_start(replay->setup);
    ReplayCursor cursor = {0};
    Circle *discs = calloc((size_t)circles + 1, sizeof *discs);
    if (!discs) abort();
    if (!circles) cairo_scale(cairo, width / 800.0, width / 800.0);
    cairo_show_text(cairo, " "); // loads the font before the clock starts
    cairo_new_path(cairo);
    double start = clock_seconds();
    for (int frame = 0; frame < frames; frame++) {
        use_color(cairo, color_hex(SKY));
        cairo_paint(cairo);
        if (circles) {
            circles_make(discs, circles, (float)width, (float)height, frame);
            for (const Circle *c = discs; c < discs + circles; c++)
                disc(cairo, c->color, c->at.x, c->at.y, c->radius);
        } else {
            run_step(&run, replay_next(replay, &cursor));
            draw_game(cairo, &run);
        }
        cairo_surface_flush(cairo_get_target(cairo));
    }
    free(discs);
    return (clock_seconds() - start) * 1000 / frames;
}

int main(int argc, char **argv) {
    Error error = {"usage: peer_cairo WIDTH HEIGHT FRAMES LAST.png replay FILE | circles COUNT"};
    Replay replay = {0};
    bool circles = argc == 7 && strcmp(argv[5], "circles") == 0;
    if (argc != 7 || (!circles && !replay_load(argv[6], &replay, &error))) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    int width = atoi(argv[1]), height = atoi(argv[2]);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cairo = cairo_create(surface);
    printf("%.5f\n",
           time_frames(cairo, width, height, atoi(argv[3]), &replay, circles ? atoi(argv[6]) : 0));
    bool saved = cairo_surface_write_to_png(surface, argv[4]) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    replay_free(&replay);
    return !saved;
}
