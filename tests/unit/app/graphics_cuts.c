// Cut and uncut pictures agree: in every view, stage and size, and whatever is edited.
#include "pixels.h"

#include "app/graphics/offscreen.h"
#include "game/autopilot/autopilot.h"
#include "game/view/shaders.h"

// Fills round their colours apart from the shader, and a few layers may each be a level out.
enum { TOLERANCE = 3 };
static const char FOLDER[] = "graphics_cuts_scratch";

static Offscreen offscreen;
static Graphics graphics;
static Error error;

static int set_up(void **fixture __attribute__((unused))) {
    static const Options OPTIONS = {
        .action = ACTION_CAPTURE, .width = 2400, .height = 1300, .shaders = FOLDER};
    for (EmbeddedFile file = {0}; embedded_next(game_shaders(NULL).embedded, &file);)
        write_shader(FOLDER, file.name, NULL);
    return !offscreen_open(&offscreen, &graphics, &OPTIONS, &error);
}

static int tear_down(void **fixture __attribute__((unused))) {
    offscreen_close(&offscreen, &graphics);
    return 0;
}

static uint8_t *picture(FrameInput frame, bool uncut) {
    graphics.renderer->plan.culler.uncut = uncut;
    graphics_compose(&graphics, &frame);
    if (!graphics_draw(&graphics, &error)) fail_msg("%s", error.text);
    return target_read(frame.width, frame.height);
}

static bool cuts_are_fine(void) {
    const CutCache *cache = &graphics.renderer->plan.culler.cache;
    for (size_t i = 0; i < cache->cuts.count; i++)
        if (cache->cuts.items[i].rough && cache->cuts.items[i].used == cache->pass) return false;
    return true;
}

// Checks the first cuts, and then those that a still picture settles on.
static void assert_agree(FrameInput frame, const char *what) {
    frame.hide_hud = true;
    for (int round = 0; round < 2; round++) {
        for (int tries = 0; round && !cuts_are_fine(); tries++) {
            assert_true(tries < 100);
            free(picture(frame, false));
        }
        uint8_t *cut = picture(frame, false);
        bool settled = cuts_are_fine();
        int worst = worst_difference(cut, picture(frame, true), frame.width, frame.height);
        if (worst > TOLERANCE)
            fail_msg("%s, %dx%d, tick %d: out by %d", what, frame.width, frame.height,
                     (int)frame.run->state.tick, worst);
        if (settled) return;
        free(picture(frame, false));
    }
}

static void play(Run *run, Autopilot *autopilot, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_step(run, autopilot_next(autopilot, &run->state, &run->rules));
        scene_tick(&graphics.scene, run);
    }
}

TEST(every_view_agrees_in_every_stage_and_size) {
    static const int SIZES[][2] = {{800, 150}, {1280, 720},  {391, 843}, {2400, 450},
                                   {97, 61},   {1921, 1083}, {640, 640}};
    Autopilot *autopilot = autopilot_create();
    int turn = 0, fades = 0;
    for (Mode mode = MODE_CLASSIC; mode <= MODE_JOURNEY; mode++)
        for (Run run = run_start((Setup){mode, 11});
             !run.state.finished && (mode || run.state.tick < 3000); turn++) {
            int stage = run.state.stage;
            for (int tick = 0; tick < 700 && run.state.stage == stage; tick += 50)
                play(&run, autopilot, 50);
            fades += run.state.stage != stage;
            for (View view = mode == MODE_CLASSIC ? VIEW_ORIGINAL : VIEW_SIDE; view < VIEW_COUNT;
                 view++) {
                const int *size = SIZES[(turn + view) % (sizeof SIZES / sizeof *SIZES)];
                graphics.renderer->inspects_all = true;
                assert_agree((FrameInput){&run, .alpha = 0.37f, .view = view,
                                          .style.high_contrast = turn % 5 == 4, .width = size[0],
                                          .height = size[1]},
                             view_name(view));
                const Error *warning = programs_warning(&graphics.renderer->programs);
                if (warning) fail_msg("%s", warning->text);
            }
        }
    graphics.renderer->inspects_all = false;
    assert_int_equal(fades, STAGE_COUNT - 1);
    autopilot_destroy(autopilot);
}

TEST(a_still_picture_says_until_when_its_cuts_are_settling) {
    Run run = run_start((Setup){MODE_JOURNEY, 3});
    FrameInput frame = {&run, .view = VIEW_SIDE, .hide_hud = true, .width = 1700, .height = 1000};
    free(picture(frame, false));
    assert_false(cuts_are_fine());
    int frames = 0;
    do
        free(picture(frame, false));
    while (++frames < 100 && renderer_is_settling(graphics.renderer));
    assert_in_range(frames, 2, 30);
    assert_true(cuts_are_fine());
}

typedef struct {
    const char *file, *old, *new;
} Edit;

static void apply(Edit edit) {
    const char *text = embedded_text(game_shaders(NULL).embedded, edit.file),
               *at = strstr(text, edit.old);
    if (!at) fail_msg("%s has no %s", edit.file, edit.old);
    StringBuilder edited = {0};
    string_append(&edited, "%.*s%s%s", (int)(at - text), text, edit.new, at + strlen(edit.old));
    write_shader(FOLDER, edit.file, edited.chars.items);
    array_free(&edited.chars);
    programs_files_changed(&graphics.renderer->programs);
}

static float shaded_pixels(void) {
    return graphics.renderer->plan.culler.pixels;
}

#define SDF "float sdf(vec2 p) {"
#define PAINT "vec4 paint(vec2 p) {"
#define AND_THEN(distance)                                                                         \
    "float plain(vec2 p); " SDF " float d = plain(p); return " distance "; } float plain(vec2 p) " \
    "{"
#define PAINT_OVER(color)                                                                          \
    "vec4 plain(vec2 p); " PAINT " vec4 c = plain(p); return " color "; } vec4 plain(vec2 p) {"

TEST(any_edit_shows_whole_and_is_still_cut) {
    static const Edit EDITS[] = {
        {"side/rainbow.glsl", "float band(vec2 p) {",
         "float band(vec2 p) { p.y += 17.0 * sin(p.x * 0.07);"},
        {"side/rainbow.glsl", "float band(vec2 p) {",
         "float band(vec2 p) { p.x += 7.0 * sin(p.y * 0.18 + frame.time);"},
        {"side/rainbow.glsl", "sd_circle(p - center, RAINBOW_RADIUS)",
         "sd_box(p - center, vec2(RAINBOW_RADIUS), 0.0)"},
        {"side/rainbow.glsl", "p - center", "(p - center) * vec2(1.0, 2.0) + vec2(0.0, 110.0)"},
        {"side/rainbow.glsl", "BAND_WIDTH = 9.5", "BAND_WIDTH = 19.0"},
        {"side/hills.glsl", SDF, AND_THEN("d - 90.0 * wave(p.x / 300.0)")},
        {"side/hills.glsl", SDF, AND_THEN("d - 18.0 * abs(fract(p.x / 20.0) - 0.5)")},
        {"side/hills.glsl", SDF, AND_THEN("d - 13.0 * step(0.5, fract(p.x / 33.0))")},
        {"side/hills.glsl", SDF, AND_THEN("d - 9.0 * fract(p.x / 2.0)")},
        {"side/hills.glsl", SDF, AND_THEN("max(d, 5.5 - length(mod(p, 30.0) - 15.0))")},
        {"side/hills.glsl", SDF, AND_THEN("min(d, length(mod(p, 47.0) - 21.0) - 0.8)")},
        {"side/hills.glsl", PAINT, PAINT_OVER("vec4(c.rgb, 0.6)")},
        {"side/sky.glsl", PAINT,
         PAINT_OVER(
             "c + step(0.97, fract(sin(dot(floor(p), vec2(12.9898, 78.233))) * 43758.5453))")},
        {"side/sky.glsl", PAINT,
         PAINT_OVER("vec4(c.rgb, 1.0 - coverage(length(p - vec2(90.0, -60.0)) - 0.7))")},
        {"side/cloud.glsl", "0.38 + 0.08", "1.1 + 0.08"},
        {"side/earth.glsl", SDF, SDF " p.x += 6.0 * sin(p.y * 0.3);"},
        {"side/earth.glsl", PAINT,
         PAINT_OVER("vec4(c.rgb, step(4.0, length(mod(p, 20.0) - 10.0)))")},
        {"original/ground.glsl", "BULGE = 9.0", "BULGE = 4.0"},
        {"original/ground.glsl", SDF, SDF " p.y += 4.0 * sin(p.x * 0.4);"},
        {"original/rainbow.glsl", "    return sd_circle",
         "p.y += 6.0 * sin(p.x * 0.1); return sd_circle"},
        {"original/cloud.glsl", "MIDDLE_RADIUS = 33.0, SIDE_RADIUS = 27.0",
         "MIDDLE_RADIUS = 50.0, SIDE_RADIUS = 40.0"},
        {"original/cloud.glsl", "CLOUD, 1.0", "CLOUD, 0.5"},
    };
    Run run = run_start((Setup){MODE_CLASSIC, 5});
    Autopilot *autopilot = autopilot_create();
    play(&run, autopilot, 150);
    autopilot_destroy(autopilot);
    for (const Edit *edit = EDITS; edit < EDITS + sizeof EDITS / sizeof *EDITS; edit++) {
        bool side = *edit->file == 's';
        FrameInput frame = {&run,
                            .alpha = 1,
                            .view = side ? VIEW_SIDE : VIEW_ORIGINAL,
                            .hide_hud = true,
                            .width = 1280,
                            .height = side ? 720 : 240};
        uint8_t *before = picture(frame, true);
        apply(*edit);
        if (worst_difference(before, picture(frame, true), frame.width, frame.height) <= 16)
            fail_msg("%s: does not show", edit->new);
        float uncut = shaded_pixels();
        assert_agree(frame, edit->new);
        free(picture(frame, false));
        if (shaded_pixels() > 0.3f * uncut)
            fail_msg("%s: shades %g of %g", edit->new, shaded_pixels(), uncut);
        assert_null(programs_warning(&graphics.renderer->programs));
        write_shader(FOLDER, edit->file, NULL);
        programs_files_changed(&graphics.renderer->programs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_agrees_in_every_stage_and_size),
        cmocka_unit_test(a_still_picture_says_until_when_its_cuts_are_settling),
        cmocka_unit_test(any_edit_shows_whole_and_is_still_cut),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
