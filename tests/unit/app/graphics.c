// What frames cost in memory, and how frames far from the start look, on a real driver.
#include "unit.h"

#include "app/graphics/offscreen.h"
#include "app/run/input_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 400, HEIGHT = 225 };

static Offscreen offscreen;
static Graphics graphics;
static Error error;

static int open_picture(void **fixture __attribute__((unused))) {
    static const Options OPTIONS = {.action = ACTION_CAPTURE, .width = WIDTH, .height = HEIGHT};
    return !offscreen_open(&offscreen, &graphics, &OPTIONS, &error);
}

static int close_picture(void **fixture __attribute__((unused))) {
    offscreen_close(&offscreen, &graphics);
    return 0;
}

static void draw(const Run *run, View view) {
    graphics_compose(
        &graphics,
        &(FrameInput){.run = run, .alpha = 1, .view = view, .width = WIDTH, .height = HEIGHT});
    assert_true(graphics_draw(&graphics, &error));
}

// Counts the game's own allocations, and not the driver's. AddressSanitizer has its own malloc.
static volatile int allocations;
#ifndef __SANITIZE_ADDRESS__
// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
extern const char __executable_start[], etext[];
void *__libc_malloc(size_t size), *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

static void *counted(void *memory, const char *caller) {
    if (caller >= __executable_start && caller < etext) allocations++;
    return memory;
}

__attribute__((noinline)) void *malloc(size_t size) {
    return counted(__libc_malloc(size), __builtin_return_address(0));
}

__attribute__((noinline)) void *calloc(size_t count, size_t size) {
    return counted(__libc_calloc(count, size), __builtin_return_address(0));
}

__attribute__((noinline)) void *realloc(void *memory, size_t size) {
    return counted(__libc_realloc(memory, size), __builtin_return_address(0));
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
#endif

TEST(frames_allocate_nothing_and_keep_to_their_draw_calls) {
    InputSource source;
    Options options = {.setup = {MODE_JOURNEY, 5}, .has_seed = true, .autopilot = true};
    assert_true(input_source_open(&source, &options, &error));
    if (allocations == 0) {
        input_source_close(&source);
        skip();
    }
    Run run = run_start(source.setup);
    int after_last_build = -1, built = 0;
    while (!run.state.finished) {
        input_source_step(&source, &run, (Input){0});
        scene_tick(&graphics.scene, &run);
        for (View view = 0; run.state.tick % 100 == 1 && view < VIEW_COUNT; view++) {
            draw(&run, view);
            if (view != VIEW_DIORAMA) assert_in_range(graphics.renderer->counts.draw_calls, 1, 16);
        }
        if (built != graphics.renderer->programs.built) after_last_build = allocations;
        built = graphics.renderer->programs.built; // a shape's first appearance builds its program
        assert_int_equal(allocations, after_last_build);
    }
    input_source_close(&source);
}

// Whatever the blocks there look like, a step of the eye must move them by exactly that much.
static void assert_scrolls_cleanly(int64_t block, View view, int pixels_a_step) {
    Run run = run_start((Setup){MODE_CLASSIC, 9});
    uint8_t *frames[2];
    for (int i = 0; i < 2; i++) {
        double scale = view == VIEW_ORIGINAL ? WIDTH / 800.0 : HEIGHT / 270.0;
        run.previous.x = run.state.x = block_left(block) + 3.3 + i * pixels_a_step / scale;
        graphics.scene = (Scene){0};
        draw(&run, view);
        frames[i] = target_read(WIDTH, HEIGHT);
    }
    int row = view == VIEW_ORIGINAL ? 147 : 200, same = 0, earth = 0; // just above the floor
    for (int x = 0; x + pixels_a_step < WIDTH; x++) {
        const uint8_t *now = frames[1] + 3 * (row * WIDTH + x);
        const uint8_t *before = frames[0] + 3 * (row * WIDTH + x + pixels_a_step);
        bool is_earth = now[0] > now[1] + 20 && now[1] > now[2] + 20;
        earth += is_earth;
        same += is_earth && abs(now[0] - before[0]) <= 3 && abs(now[2] - before[2]) <= 3;
    }
    assert_true(earth > WIDTH / 3);
    assert_true(same >= earth * 0.96);
    free(frames[0]);
    free(frames[1]);
}

TEST(far_blocks_are_as_steady_as_near_ones) {
    for (View view = VIEW_ORIGINAL; view <= VIEW_SIDE; view++) {
        assert_scrolls_cleanly(20, view, 1);
        assert_scrolls_cleanly(1000000, view, 1);
        assert_scrolls_cleanly(4000000000, view, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_allocate_nothing_and_keep_to_their_draw_calls),
        cmocka_unit_test(far_blocks_are_as_steady_as_near_ones),

    };
    return cmocka_run_group_tests(tests, open_picture, close_picture);
}
