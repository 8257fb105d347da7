#include "app/devtools/devtools.h"

#include "engine/platform/clock.h"
#include "engine/platform/os.h"

#include <inttypes.h>
#include <stdio.h>

enum { KEY_OVERLAY = KEY_F(3), KEY_DEBUG_VIEW };

static bool time_keys_work(const DevTools *tools) {
    return tools->shows_overlay || tools->edits_shaders;
}

// Time never stays bent once its keys have stopped working, and Escape always frees it.
static bool press(DevTools *tools, Match *match, int key) {
    if (key == KEY_OVERLAY) tools->shows_overlay = !tools->shows_overlay;
    if (key == KEY_OVERLAY || key == KEY_ESCAPE) tools->inspector.pointing = false;
    if (key == KEY_OVERLAY) tools->profile.due = 0;
    if (key == KEY_DEBUG_VIEW) tools->debug_view = (tools->debug_view + 1) % DEBUG_VIEW_COUNT;
    if (key == KEY_ESCAPE || !time_keys_work(tools)) time_keys_release(&tools->time);
    return key == KEY_OVERLAY || key == KEY_DEBUG_VIEW ||
           (time_keys_work(tools) && time_keys_press(&tools->time, match, key));
}

bool devtools_take_event(DevTools *tools, Match *match, WindowEvent event) {
    bool let_go = event.kind == WINDOW_RELEASE && (int)event.button == KEY_REWIND;
    if (let_go || event.kind == WINDOW_BLUR) tools->time.rewinding = false;
    if (event.kind == WINDOW_POINT) {
        tools->inspector.pointing = tools->shows_overlay;
        tools->inspector.pointer = (vec2s){{event.x, event.y}};
    }
    return event.kind == WINDOW_PRESS && press(tools, match, event.button);
}

void devtools_close(DevTools *tools) {
    gpu_timer_free(&tools->timer);
    inspector_close(&tools->inspector);
}

void devtools_idle(DevTools *tools) {
    tools->frame_began = 0;
}

static const char *freeze_key(void) {
    return os_in_browser() ? "F9" : "F5";
}

static void draw_status(const DevTools *tools, DrawList *list, const Run *run) {
    static const char *const VIEWS[DEBUG_VIEW_COUNT] = {"", "Quads", "Overdraw"};
    char time[64] = "", text[96];
    if (tools->time.frozen)
        snprintf(time, sizeof time, "Frozen at tick %" PRId64 " · %s goes on", run->state.tick,
                 freeze_key());
    else if (tools->time.slowness)
        snprintf(time, sizeof time, "1/%d speed · F7 changes it", 1 << 2 * tools->time.slowness);
    const char *view = VIEWS[tools->debug_view];
    snprintf(text, sizeof text, "%s%s%s", view, *view && *time ? " · " : "", time);
    overlay_draw_status(list, text, 1);
}

static void take_readings(DevTools *tools, const Graphics *graphics, double began, bool profiled) {
    FrameStats *stats = &tools->stats;
    DrawCounts counts = graphics->renderer->counts;
    if (tools->frame_began > 0 && !tools->profiled) {
        stats->frame_ms[stats->next] = (float)((began - tools->frame_began) * 1000);
        stats->next = (stats->next + 1) % GRAPH_FRAMES;
    }
    if (!profiled) stats->cpu_ms = (float)((clock_seconds() - began) * 1000);
    stats->draw_calls = counts.draw_calls;
    stats->quads = counts.quads;
    stats->upload_bytes = (int)counts.upload_bytes;
    tools->frame_began = began;
    tools->profiled = profiled;
}

bool devtools_draw(DevTools *tools, Graphics *graphics, const Run *run, double began,
                   Error *error) {
    graphics->debug_view = tools->debug_view;
    bool profiles = tools->shows_overlay && shape_profile_is_due(&tools->profile, graphics);
    if (profiles && !shape_profile_take(&tools->profile, graphics, &tools->stats.costs, error))
        return false;
    if (tools->shows_overlay) {
        for (double ms; gpu_timer_collect(&tools->timer, &ms);)
            tools->stats.gpu_ms = (float)ms;
        if (!gpu_timer_available()) tools->stats.gpu_ms = -1;
        tools->stats.last_reload = graphics->reloader.summary;
        tools->stats.freeze_key = freeze_key();
        tools->stats.idle = tools->frame_began == 0;
        overlay_draw(&graphics->overlay, &tools->stats);
    }
    draw_status(tools, &graphics->overlay, run);
    if (!inspector_draw(&tools->inspector, graphics, error)) return false;
    if (tools->shows_overlay) gpu_timer_start(&tools->timer);
    bool drawn = graphics_draw(graphics, error);
    take_readings(tools, graphics, began, profiles);
    gpu_timer_stop(&tools->timer);
    shape_profile_follow(&tools->profile, graphics);
    graphics->wants_frame = tools->shows_overlay && tools->profile.due == 0;
    return drawn;
}
