#include "app/devtools/devtools.h"

#include "engine/platform/clock.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    KEY_OVERLAY = KEY_F(3),
    KEY_DEBUG_VIEW,
    KEY_FREEZE,
    KEY_STEP,
    KEY_SLOW,
    KEY_REWIND,
    SLOWNESS_COUNT = 3,
};
static const double REWIND_SPEED = 2, REWIND_DELAY = 0.25; // a tap goes back just one tick

// Whoever has bent time has had help, so the run sets no record.
static void rewind_by(DevTools *tools, Session *session, int64_t ticks) {
    Run earlier = history_recall(&tools->history, &session->match.run, ticks);
    if (earlier.state.tick == session->match.run.state.tick) return;
    match_rewind(&session->match, &earlier);
    if (menu_screen(&session->menu) == SCREEN_RESULTS) menu_show(&session->menu, SCREEN_NONE);
}

static bool press(DevTools *tools, Session *session, int key) {
    switch (key) {
    case KEY_OVERLAY: tools->shows_overlay = !tools->shows_overlay; break;
    case KEY_DEBUG_VIEW: tools->debug_view = (tools->debug_view + 1) % DEBUG_VIEW_COUNT; break;
    case KEY_FREEZE: tools->frozen = !tools->frozen; break;
    case KEY_SLOW: tools->slowness = (tools->slowness + 1) % SLOWNESS_COUNT; break;
    case KEY_STEP:
        tools->frozen = session->match.rewound = true;
        tools->steps++;
        break;
    case KEY_REWIND:
        tools->frozen = tools->rewinding = true;
        tools->rewind_owed = -REWIND_DELAY * REWIND_SPEED;
        rewind_by(tools, session, 1);
        break;
    default: return false;
    }
    return true;
}

bool devtools_take_event(DevTools *tools, Session *session, WindowEvent event) {
    bool let_go = event.kind == WINDOW_RELEASE && (int)event.button == KEY_REWIND;
    if (let_go || event.kind == WINDOW_BLUR) tools->rewinding = false;
    return event.kind == WINDOW_PRESS && press(tools, session, event.button);
}

double devtools_pass_time(DevTools *tools, Session *session, double seconds) {
    Match *match = &session->match;
    double tick_seconds = 1.0 / match->run.rules.ticks_per_second;
    if (tools->rewinding) {
        tools->rewind_owed += seconds * REWIND_SPEED;
        int64_t ticks = (int64_t)fmax(tools->rewind_owed / tick_seconds, 0);
        tools->rewind_owed -= (double)ticks * tick_seconds;
        rewind_by(tools, session, ticks);
    }
    if (tools->frozen) match->timestep = (Timestep){.owed = tick_seconds}; // shows the tick exactly
    if (tools->slowness > 0) match->rewound = true;
    return tools->frozen ? 0 : seconds / (1 << 2 * tools->slowness);
}

bool devtools_take_step(DevTools *tools) {
    if (tools->steps == 0) return false;
    tools->steps--;
    return true;
}

static void draw_status(const DevTools *tools, DrawList *list, const Run *run) {
    static const char *const VIEWS[DEBUG_VIEW_COUNT] = {"", "Quads", "Overdraw"};
    static const char *const SPEEDS[SLOWNESS_COUNT] = {"", "1/4 speed", "1/16 speed"};
    char frozen[64], text[96];
    snprintf(frozen, sizeof frozen, "Frozen at tick %" PRId64 " · F5 goes on", run->state.tick);
    const char *view = VIEWS[tools->debug_view];
    const char *time = tools->frozen ? frozen : SPEEDS[tools->slowness];
    snprintf(text, sizeof text, "%s%s%s", view, *view && *time ? " · " : "", time);
    if (*text) overlay_draw_status(list, text);
}

static void take_readings(DevTools *tools, const Graphics *graphics, double began) {
    FrameStats *stats = &tools->stats;
    DrawCounts counts = graphics->renderer.counts;
    stats->frame_ms[stats->next] = (float)((began - tools->frame_began) * 1000);
    stats->next = (stats->next + 1) % GRAPH_FRAMES;
    stats->cpu_ms = (float)((clock_seconds() - began) * 1000);
    stats->draw_calls = counts.draw_calls;
    stats->instances = counts.instances;
    stats->upload_bytes = (int)counts.upload_bytes;
    tools->frame_began = began;
}

bool devtools_draw(DevTools *tools, Graphics *graphics, const Run *run, double began,
                   Error *error) {
    graphics->renderer.debug_view = tools->debug_view;
    draw_status(tools, &graphics->list, run);
    if (tools->shows_overlay) {
        for (double ms; gpu_timer_collect(&tools->timer, &ms);)
            tools->stats.gpu_ms = (float)ms;
        if (!gpu_timer_available()) tools->stats.gpu_ms = -1;
        tools->stats.last_reload = graphics->shaders.last_reload;
        overlay_draw(&graphics->list, &tools->stats);
        gpu_timer_start(&tools->timer);
    }
    bool drawn = graphics_draw(graphics, error);
    take_readings(tools, graphics, began);
    gpu_timer_stop(&tools->timer);
    return drawn;
}
