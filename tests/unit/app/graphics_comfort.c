// Reduced motion and high contrast, judged by the pixels of each view.
#include "unit.h"

#include "app/graphics/offscreen.h"
#include "app/graphics/themes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 480, HEIGHT = 270, BYTES = WIDTH * HEIGHT * 3 };

static Offscreen offscreen;
static Graphics graphics;
static Error error;

static int open_picture(void **fixture __attribute__((unused))) {
    setenv("XDG_DATA_HOME", SOURCE_DIR "/tests/fixtures/data", true);
    static const Options OPTIONS = {.width = WIDTH, .height = HEIGHT};
    return !offscreen_open(&offscreen, &graphics, &OPTIONS, &error);
}

static int close_picture(void **fixture __attribute__((unused))) {
    offscreen_close(&offscreen, &graphics);
    return 0;
}

// The caller frees the pixels.
static uint8_t *pixels_of(const Run *run, View view, Style style) {
    graphics.renderer->plan.culler.uncut =
        true; // as cuts settle, a still pixel may change by a level
    graphics_compose(&graphics, &(FrameInput){.run = run,
                                              .alpha = 1,
                                              .view = view,
                                              .style = style,
                                              .hide_hud = true,
                                              .width = WIDTH,
                                              .height = HEIGHT});
    assert_true(graphics_draw(&graphics, &error));
    return target_read(WIDTH, HEIGHT);
}

// The start of a journey, which has nothing that the rules move, under any stage's sky.
static Run standing(int stage, int64_t tick) {
    Run run = run_start((Setup){MODE_JOURNEY, 3});
    run.state.stage = stage;
    run.state.tick = tick;
    run.previous = run.state;
    graphics.scene = (Scene){0};
    return run;
}

// Both moments come before the eye's first blink.
static bool changes_with_time(int stage, View view, Style style) {
    Run early = standing(stage, 10);
    uint8_t *first = pixels_of(&early, view, style);
    Run late = standing(stage, 55);
    uint8_t *second = pixels_of(&late, view, style);
    bool changed = memcmp(first, second, BYTES) != 0;
    free(first);
    free(second);
    return changed;
}

TEST(reduced_motion_stills_every_view_under_every_sky) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            assert_true(changes_with_time(stage, view, (Style){0}));
            assert_false(changes_with_time(stage, view, (Style){.reduced_motion = true}));
        }
}

static int instances_of(const Run *run, View view, Style style) {
    free(pixels_of(run, view, style));
    return graphics.list.count;
}

TEST(reduced_motion_leaves_out_the_burst_of_a_landing) {
    for (int calm = 0; calm < 2; calm++) {
        Run run = standing(0, 0);
        while (run.state.tick < 10 || !(run.events.happened & EVENT_LAND)) {
            run_step(&run, (Input){.jump = true});
            scene_tick(&graphics.scene, &run);
        }
        Style style = {.reduced_motion = calm};
        int with_bursts = instances_of(&run, VIEW_SIDE, style);
        graphics.scene.effects.bursts = (Bursts){0};
        assert_int_equal(with_bursts == instances_of(&run, VIEW_SIDE, style), calm);
    }
}

// As the Web Content Accessibility Guidelines reckon it, with their 0.05 for glare.
static double brightness(const uint8_t *rgb) {
    return 0.05 + 0.2126 * pow(rgb[0] / 255.0, 2.2) + 0.7152 * pow(rgb[1] / 255.0, 2.2) +
           0.0722 * pow(rgb[2] / 255.0, 2.2);
}

// In the column just behind the eye: the turf, against the brightest of the scenery above it.
static double turf_contrast(int stage, Style style) {
    enum { COLUMN = 104, TURF_DEPTH = 4, CLEAR_OF_GRASS = 16 };
    Run run = run_start((Setup){MODE_JOURNEY, 3, .practice_stage = stage + 1});
    graphics.scene = (Scene){0};
    uint8_t *pixels = pixels_of(&run, VIEW_SIDE, style);
    double top = terrain_block(&run.state, &run.rules, block_at(run.state.x)).top;
    int surface =
        (int)(*draw_list_uniform(&graphics.list, "frame.horizon") + top * graphics.list.scale);
    double scenery = 0, turf = brightness(pixels + 3 * ((surface + TURF_DEPTH) * WIDTH + COLUMN));
    for (int row = 0; row < surface - 3 * CLEAR_OF_GRASS; row++)
        scenery = fmax(scenery, brightness(pixels + 3 * (row * WIDTH + COLUMN)));
    free(pixels);
    return turf / scenery;
}

TEST(high_contrast_sets_the_ground_apart_from_every_sky) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        assert_true(turf_contrast(stage, (Style){0}) < 3);
        assert_true(turf_contrast(stage, (Style){.high_contrast = true}) > 4.5);
    }
}

static void use_theme(const char *name) {
    assert_true(graphics_set_theme(&graphics, name, &error));
}

TEST(both_hold_under_every_theme) {
    for (ThemeName theme = themes_next(DEFAULT_THEME, 1); strcmp(theme.text, DEFAULT_THEME) != 0;
         theme = themes_next(theme.text, 1)) {
        use_theme(theme.text);
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            for (View view = 0; view < VIEW_COUNT; view++)
                assert_false(changes_with_time(stage, view, (Style){.reduced_motion = true}));
            assert_true(turf_contrast(stage, (Style){.high_contrast = true}) > 4.5);
        }
    }
    use_theme(DEFAULT_THEME);
}

// The fixture's sky flashes and its post effect shakes, and neither knows of the settings.
TEST(effects_that_ignore_both_are_among_the_themes) {
    use_theme("restless");
    assert_true(graphics.effects.post && graphics.effects.backdrop);
    assert_true(turf_contrast(0, (Style){0}) < 2);
    use_theme(DEFAULT_THEME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reduced_motion_stills_every_view_under_every_sky),
        cmocka_unit_test(reduced_motion_leaves_out_the_burst_of_a_landing),
        cmocka_unit_test(high_contrast_sets_the_ground_apart_from_every_sky),
        cmocka_unit_test(both_hold_under_every_theme),
        cmocka_unit_test(effects_that_ignore_both_are_among_the_themes),
    };
    return cmocka_run_group_tests(tests, open_picture, close_picture);
}
