// The overlay's list of shapes is of the picture on screen, once that has warmed up.
#include "pixels.h"

#include "app/devtools/devtools.h"
#include "app/graphics/offscreen.h"
#include "game/view/shaders.h"

static const char FOLDER[] = "devtools_profile_scratch", PALETTE[] = "side/palette.glsl";

static Offscreen offscreen;
static Graphics graphics;
static DevTools tools = {.shows_overlay = true};
static Error error;

static int set_up(void **fixture __attribute__((unused))) {
    static const Options OPTIONS = {
        .action = ACTION_CAPTURE, .width = 960, .height = 540, .shaders = FOLDER};
    write_shader(FOLDER, PALETTE, NULL);
    return !offscreen_open(&offscreen, &graphics, &OPTIONS, &error);
}

static int tear_down(void **fixture __attribute__((unused))) {
    devtools_close(&tools);
    offscreen_close(&offscreen, &graphics);
    return 0;
}

// As a window does with a frozen run: one frame, and then only those that are asked for.
static FrameCosts costs_shown(View view) {
    Run run = run_start((Setup){MODE_JOURNEY, 1});
    int frames = 0;
    do {
        assert_true(frames++ < 200);
        graphics_compose(&graphics,
                         &(FrameInput){&run, .alpha = 1, .view = view, .width = 960, 540});
        assert_true(devtools_draw(&tools, &graphics, &run, 1, &error));
    } while (graphics.wants_frame && graphics_poll(&graphics));
    return tools.stats.costs;
}

static bool lists(FrameCosts costs, const char *file) {
    for (int i = 0; i < costs.count; i++)
        if (strcmp(costs.rows[i].file, file) == 0) return true;
    return false;
}

static float settled_overdraw(void) {
    for (int i = 0; i < 50; i++)
        costs_shown(VIEW_SIDE);
    tools.profile.due = 0;
    return costs_shown(VIEW_SIDE).overdraw;
}

TEST(an_edit_of_a_colour_adds_no_pixels) {
    float before = settled_overdraw();
    char *text = strdup(embedded_text(game_shaders(NULL).embedded, PALETTE));
    strstr(text, "0x86a5ee")[2] = '2';
    write_shader(FOLDER, PALETTE, text);
    free(text);
    int built = graphics.renderer->programs.built;
    reloader_restart(&graphics.reloader, &graphics.renderer->programs);
    tools.stats.costs = (FrameCosts){0};
    assert_float_equal(costs_shown(VIEW_SIDE).overdraw, before, 0.05f);
    assert_true(before > 1 && graphics.renderer->programs.built > built);
}

// The second time round, no shader is new.
TEST(it_follows_the_view) {
    for (int round = 0; round < 2; round++) {
        assert_true(lists(costs_shown(VIEW_DIORAMA), "engine/sprite.vert"));
        assert_false(lists(costs_shown(VIEW_SIDE), "engine/sprite.vert"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_of_a_colour_adds_no_pixels),
        cmocka_unit_test(it_follows_the_view),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
