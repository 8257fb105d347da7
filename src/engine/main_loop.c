#include "engine/main_loop.h"

#include "engine/gl/driver.h"
#include "engine/gl/reloader.h"
#include "engine/platform/clock.h"
#include "engine/platform/headless.h"
#include "engine/platform/window.h"

enum { DEFAULT_WIDTH = 960, DEFAULT_HEIGHT = 540, DEFAULT_REFRESH_RATE = 60 };

typedef struct {
    LoopOptions options;
    Window *window; // NULL for a screenshot
    Renderer *renderer;
    Reloader reloader;
    DrawList list;
    Target screen, offscreen;
} Loop;

static void follow_shaders(Loop *loop) {
    ReloadEvent event = reloader_poll(&loop->reloader, &loop->renderer->programs);
    if (!loop->options.report) return;
    if (event == RELOAD_TROUBLE) loop->options.report(loop->reloader.trouble.text);
    if (event == RELOAD_DONE) loop->options.report("reloaded");
}

static bool draw(Loop *loop, int width, int height, double seconds, Error *error) {
    draw_list_begin(&loop->list, width, height);
    LoopFrame frame = {loop->renderer,   loop->window ? NULL : &loop->screen,
                       &loop->offscreen, &loop->list,
                       seconds,          loop->options.context};
    if (!loop->options.draw(&frame, error) || !driver_check_frame(error)) return false;
    follow_shaders(loop);
    return true;
}

static bool wants_to_close(Window *window) {
    bool escape = false;
    window_poll(window, 0);
    for (WindowEvent event; window_next_event(window, &event);)
        escape |= event.kind == WINDOW_PRESS && event.button == KEY_ESCAPE;
    return escape || window_status(window).close_requested;
}

// The sleep is a little short, so that vsync sets the pace where it works.
static bool show(Loop *loop, Error *error) {
    for (double start = clock_seconds(); !wants_to_close(loop->window);) {
        WindowStatus status = window_status(loop->window);
        double now = clock_seconds();
        if (!status.minimised && !draw(loop, status.width, status.height, now - start, error))
            return false;
        if (!status.minimised) window_present(loop->window);
        int rate = window_refresh_rate(loop->window);
        clock_sleep(now + 0.9 / (rate ? rate : DEFAULT_REFRESH_RATE) - clock_seconds());
        driver_drain_queue();
    }
    return true;
}

static bool save(Loop *loop, Error *error) {
    int width = loop->options.width, height = loop->options.height;
    return target_resize(&loop->screen, (TargetOptions){width, height}, error) &&
           draw(loop, width, height, 0, error) &&
           target_save(loop->options.screenshot, width, height, error);
}

static bool run_in_context(Loop *loop, GlLoader loader, Error *error) {
    if (!driver_load(loader, error)) return false;
    loop->renderer = renderer_create((RendererOptions){{loop->options.shaders}}, error);
    bool done = loop->renderer && (loop->window ? show : save)(loop, error);
    target_close(&loop->screen);
    target_close(&loop->offscreen);
    renderer_destroy(loop->renderer);
    draw_list_free(&loop->list);
    return done;
}

bool main_loop_run(LoopOptions options, Error *error) {
    if (!options.width) options.width = DEFAULT_WIDTH;
    if (!options.height) options.height = DEFAULT_HEIGHT;
    Loop loop = {options};
    if (options.screenshot) {
        Headless context;
        if (!headless_open(&context, error)) return false;
        bool saved = run_in_context(&loop, headless_gl_function, error);
        headless_close(&context);
        return saved;
    }
    loop.window =
        window_open((WindowOptions){options.width, options.height, .name = options.name}, error);
    bool done = loop.window && run_in_context(&loop, window_gl_function, error);
    if (loop.window) window_close(loop.window);
    return done;
}
