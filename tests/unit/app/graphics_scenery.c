// The stages' scenery, judged by pixels: each can be told without colour, and none hides what
// counts.
#include "unit.h"

#include "app/graphics/offscreen.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 540, PIXELS = WIDTH * HEIGHT, MAX_DRAW_CALLS = 16 };

static Offscreen offscreen;
static Graphics graphics;
static Error error;

static int set_up(void **fixture __attribute__((unused))) {
    static const Options OPTIONS = {.width = WIDTH, .height = HEIGHT};
    return !offscreen_open(&offscreen, &graphics, &OPTIONS, &error);
}

static int tear_down(void **fixture __attribute__((unused))) {
    offscreen_close(&offscreen, &graphics);
    return 0;
}

static Run journey_at(int64_t block) {
    Run run = run_start((Setup){MODE_JOURNEY, 3});
    run.state.x = block_middle(block);
    Block below = terrain_block(&run.state, &run.rules, block);
    run.state.y = below.solid ? below.top : 60;
    run.state.stage = below.stage;
    run.previous = run.state;
    return run;
}

// Relative luminance, from 0 to 1. The caller frees it.
static float *grey_picture(const Run *run, View view, float stage, Style style) {
    FrameInput frame = {run,
                        .alpha = 1,
                        .view = view,
                        .style = style,
                        .hide_hud = true,
                        .width = WIDTH,
                        .height = HEIGHT};
    graphics.scene = (Scene){0};
    graphics_compose(&graphics, &frame);
    if (!graphics_draw(&graphics, &error)) fail_msg("%s", error.text);
    graphics.scene.effects.camera.stage = stage;
    graphics_compose(&graphics, &frame);
    if (!graphics_draw(&graphics, &error)) fail_msg("%s", error.text);
    uint8_t *rgb = target_read(WIDTH, HEIGHT);
    float *grey = malloc(PIXELS * sizeof *grey);
    assert_true(rgb && grey);
    for (int i = 0; i < PIXELS; i++)
        grey[i] = 0.2126f * powf(rgb[3 * i] / 255.0f, 2.2f) +
                  0.7152f * powf(rgb[3 * i + 1] / 255.0f, 2.2f) +
                  0.0722f * powf(rgb[3 * i + 2] / 255.0f, 2.2f);
    free(rgb);
    return grey;
}

// As the Web Content Accessibility Guidelines reckon it.
static float contrast(float a, float b) {
    return (fmaxf(a, b) + 0.05f) / (fminf(a, b) + 0.05f);
}

static bool is_edge(const float *grey, int i) {
    return contrast(grey[i - 1], grey[i + 1]) > 1.06f ||
           contrast(grey[i - WIDTH], grey[i + WIDTH]) > 1.06f;
}

// Of the edges that either picture has between the clouds and the ground, the share that both have.
static float shared_edges(const float *a, const float *b) {
    int both = 0, either = 0;
    for (int i = HEIGHT * 35 / 100 * WIDTH; i < HEIGHT * 75 / 100 * WIDTH; i++) {
        both += is_edge(a, i) && is_edge(b, i);
        either += is_edge(a, i) || is_edge(b, i);
    }
    return (float)both / (float)either;
}

// The ground is the same in all five, so only the scenery can differ.
TEST(each_stage_has_its_own_outlines_in_grey) {
    Run run = journey_at(START_BLOCK);
    float *pictures[STAGE_COUNT];
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        pictures[stage] = grey_picture(&run, VIEW_SIDE, (float)stage, (Style){true});
        for (int other = 0; other < stage; other++) {
            float shared = shared_edges(pictures[stage], pictures[other]);
            if (shared > 0.3f) fail_msg("stages %d and %d share %g", other + 1, stage + 1, shared);
        }
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        free(pictures[stage]);
}

static float mean_difference(float *a, float *b) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++)
        sum += fabsf(a[i] - b[i]);
    free(a);
    free(b);
    return (float)(sum / PIXELS);
}

TEST(a_change_of_stage_neither_starts_nor_ends_with_a_jump) {
    Run run = journey_at(START_BLOCK);
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        for (int side = -1; side <= 1; side += 2) {
            float near = fmodf((float)(stage + STAGE_COUNT) + 0.001f * (float)side, STAGE_COUNT);
            assert_true(mean_difference(grey_picture(&run, VIEW_SIDE, (float)stage, (Style){0}),
                                        grey_picture(&run, VIEW_SIDE, near, (Style){0})) < 0.002f);
        }
}

TEST(the_side_view_leaves_a_draw_call_for_the_hud) {
    for (int64_t block = START_BLOCK; block < JOURNEY_FINISH_BLOCK; block += 45) {
        Run run = journey_at(block);
        free(grey_picture(&run, VIEW_SIDE, (float)run.state.stage + 0.5f, (Style){0}));
        assert_in_range(graphics.renderer->counts.draw_calls, 1, MAX_DRAW_CALLS - 1);
    }
}

// The greatest contrast between two of the pixels along a line.
static float contrast_along(const float *grey, vec2s from, vec2s step, int count) {
    float darkest = 1, lightest = 0;
    for (int i = 0; i < count; i++) {
        float pixel =
            grey[(int)(from.y + step.y * (float)i) * WIDTH + (int)(from.x + step.x * (float)i)];
        darkest = fminf(darkest, pixel);
        lightest = fmaxf(lightest, pixel);
    }
    return contrast(darkest, lightest);
}

TEST(the_top_of_the_ground_is_clear_in_grey_in_every_stage) {
    enum { FIRST_COLUMN = 90, COLUMNS = 110 }; // the flat start of the stage, behind the eye
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Run run = journey_at((int64_t)stage * JOURNEY_STAGE_BLOCKS + 2);
        float *grey = grey_picture(&run, VIEW_SIDE, (float)stage, (Style){true});
        float top = *draw_list_uniform(&graphics.list, "frame.horizon") +
                    (float)run.state.y * graphics.list.scale;
        int clear = 0;
        for (int x = FIRST_COLUMN; x < FIRST_COLUMN + COLUMNS; x++)
            clear += contrast_along(grey, (vec2s){{(float)x, top - 2}}, (vec2s){{0, 1}}, 8) > 2.5f;
        if (clear < 0.9 * COLUMNS) fail_msg("stage %d: only %d columns", stage + 1, clear);
        free(grey);
    }
}

// Lines go up and outwards from just off the coin's middle, since below it the lane may be in
// front.
static float coin_contrast(const float *grey, vec2s middle) {
    float least = INFINITY;
    for (int degrees = -30; degrees <= 30; degrees += 30) {
        vec2s step = {{sinf((float)degrees * 0.01745f), -cosf((float)degrees * 0.01745f)}};
        vec2s from = {{middle.x + 8 * step.x, middle.y + 8 * step.y}};
        least = fminf(least, contrast_along(grey, from, step, 14));
    }
    return least;
}

TEST(the_dioramas_coins_stand_out_from_every_stages_scenery) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        int coins = 0, clear = 0;
        for (int64_t at = 20; at < JOURNEY_STAGE_BLOCKS - 20; at += 20) {
            int64_t first = (int64_t)stage * JOURNEY_STAGE_BLOCKS + at;
            Run run = journey_at(first);
            float *grey = grey_picture(&run, VIEW_DIORAMA, (float)stage, (Style){true});
            FrameInput frame = {&run, .alpha = 1, .width = WIDTH, .height = HEIGHT};
            for (int64_t index = first + 2; index < first + 8; index++) {
                Block block = terrain_block(&run.state, &run.rules, index);
                for (const Point *coin = block.coins; coin < block.coins + block.coin_count;
                     coin++) {
                    vec2s middle = diorama_pixel(&graphics.scene.diorama, &graphics.scene.effects,
                                                 &frame, *coin);
                    if (middle.y < 30 || middle.y >= HEIGHT) continue;
                    coins++;
                    clear += coin_contrast(grey, middle) > 9;
                }
            }
            free(grey);
        }
        if (coins < 5 || clear < 0.8 * coins) // a few are behind a wall or a flag
            fail_msg("stage %d: %d of %d coins are clear", stage + 1, clear, coins);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_has_its_own_outlines_in_grey),
        cmocka_unit_test(a_change_of_stage_neither_starts_nor_ends_with_a_jump),
        cmocka_unit_test(the_side_view_leaves_a_draw_call_for_the_hud),
        cmocka_unit_test(the_top_of_the_ground_is_clear_in_grey_in_every_stage),
        cmocka_unit_test(the_dioramas_coins_stand_out_from_every_stages_scenery),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
