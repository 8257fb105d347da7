#include "app/workbench.h"

#include "platform/clock.h"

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
static void rewind_by(Workbench *bench, Session *session, int64_t ticks) {
    Run earlier = history_recall(&bench->history, &session->match.run, ticks);
    if (earlier.state.tick == session->match.run.state.tick) return;
    match_rewind(&session->match, &earlier);
    if (menu_screen(&session->menu) == SCREEN_RESULTS) menu_show(&session->menu, SCREEN_NONE);
}

static bool press(Workbench *bench, Session *session, int key) {
    switch (key) {
    case KEY_OVERLAY: bench->shows_overlay = !bench->shows_overlay; break;
    case KEY_DEBUG_VIEW: bench->debug_view = (bench->debug_view + 1) % DEBUG_VIEW_COUNT; break;
    case KEY_FREEZE: bench->frozen = !bench->frozen; break;
    case KEY_SLOW: bench->slowness = (bench->slowness + 1) % SLOWNESS_COUNT; break;
    case KEY_STEP:
        bench->frozen = session->match.rewound = true;
        bench->steps++;
        break;
    case KEY_REWIND:
        bench->frozen = bench->rewinding = true;
        bench->rewind_owed = -REWIND_DELAY * REWIND_SPEED;
        rewind_by(bench, session, 1);
        break;
    default: return false;
    }
    return true;
}

bool workbench_take_event(Workbench *bench, Session *session, WindowEvent event) {
    bool let_go = event.kind == WINDOW_RELEASE && (int)event.button == KEY_REWIND;
    if (let_go || event.kind == WINDOW_BLUR) bench->rewinding = false;
    return event.kind == WINDOW_PRESS && press(bench, session, event.button);
}

double workbench_pass_time(Workbench *bench, Session *session, double seconds) {
    Match *match = &session->match;
    double tick_seconds = 1.0 / match->run.rules.ticks_per_second;
    if (bench->rewinding) {
        bench->rewind_owed += seconds * REWIND_SPEED;
        int64_t ticks = (int64_t)fmax(bench->rewind_owed / tick_seconds, 0);
        bench->rewind_owed -= (double)ticks * tick_seconds;
        rewind_by(bench, session, ticks);
    }
    if (bench->frozen) match->pacer = (Pacer){.owed = tick_seconds}; // shows the tick exactly
    if (bench->slowness > 0) match->rewound = true;
    return bench->frozen ? 0 : seconds / (1 << 2 * bench->slowness);
}

bool workbench_take_step(Workbench *bench) {
    if (bench->steps == 0) return false;
    bench->steps--;
    return true;
}

static void draw_status(const Workbench *bench, DrawList *list, const Run *run) {
    static const char *const VIEWS[DEBUG_VIEW_COUNT] = {"", "Quads", "Overdraw"};
    static const char *const SPEEDS[SLOWNESS_COUNT] = {"", "1/4 speed", "1/16 speed"};
    char frozen[64], text[96];
    snprintf(frozen, sizeof frozen, "Frozen at tick %" PRId64 " · F5 goes on", run->state.tick);
    const char *view = VIEWS[bench->debug_view];
    const char *time = bench->frozen ? frozen : SPEEDS[bench->slowness];
    snprintf(text, sizeof text, "%s%s%s", view, *view && *time ? " · " : "", time);
    if (*text) overlay_draw_status(list, text);
}

static void take_readings(Workbench *bench, const Picture *picture, double began) {
    Readings *readings = &bench->readings;
    DrawCounts counts = picture->renderer.counts;
    readings->frame_ms[readings->next] = (float)((began - bench->frame_began) * 1000);
    readings->next = (readings->next + 1) % GRAPH_FRAMES;
    readings->cpu_ms = (float)((clock_seconds() - began) * 1000);
    readings->draw_calls = counts.draw_calls;
    readings->instances = counts.instances;
    readings->upload_bytes = (int)counts.upload_bytes;
    bench->frame_began = began;
}

bool workbench_draw(Workbench *bench, Picture *picture, const Run *run, double began,
                    Problem *problem) {
    picture->renderer.debug_view = bench->debug_view;
    draw_status(bench, &picture->list, run);
    if (bench->shows_overlay) {
        for (double ms; gpu_timer_collect(&bench->timer, &ms);)
            bench->readings.gpu_ms = (float)ms;
        if (!gpu_timer_available()) bench->readings.gpu_ms = -1;
        bench->readings.last_reload = picture->shaders.last_reload;
        overlay_draw(&picture->list, &bench->readings);
        gpu_timer_start(&bench->timer);
    }
    bool drawn = picture_draw(picture, problem);
    take_readings(bench, picture, began);
    gpu_timer_stop(&bench->timer);
    return drawn;
}
