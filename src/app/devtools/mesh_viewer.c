#include "app/devtools/mesh_viewer.h"

#include "app/graphics/graphics.h"
#include "engine/platform/clock.h"
#include "engine/platform/signals.h"
#include "engine/platform/window.h"

#include <math.h>
#include <stdlib.h>

static const float DEGREES_PER_SECOND = 120, DEGREES_PER_TAP = 5, DEGREES_PER_PIXEL = 0.4f;
static const double FRAME_SECONDS = 1.0 / 60;

typedef struct {
    Window *window;
    Graphics graphics;
    bool held[BUTTON_COUNT];
    bool dragging, needs_redraw, quit;
    float pointer_x, pointer_y;
} Viewer;

static void turn_by(Viewer *viewer, float around, float over) {
    viewer->graphics.turn.around += around;
    viewer->graphics.turn.over += over;
    viewer->needs_redraw |= around != 0 || over != 0;
}

static void turn_by_keys(Viewer *viewer, float degrees) {
    const bool *held = viewer->held;
    turn_by(viewer, degrees * (float)(held[KEY_LEFT] - held[KEY_RIGHT]),
            degrees * (float)(held[KEY_UP] - held[KEY_DOWN]));
}

static void press(Viewer *viewer, Button button) {
    viewer->held[button] = true;
    viewer->quit |= button == KEY_ESCAPE;
    turn_by_keys(viewer, DEGREES_PER_TAP);
    if (button == 'R') turn_by(viewer, -viewer->graphics.turn.around, -viewer->graphics.turn.over);
}

static void point(Viewer *viewer, WindowEvent event) {
    if (viewer->dragging)
        turn_by(viewer, (viewer->pointer_x - event.x) * DEGREES_PER_PIXEL,
                (viewer->pointer_y - event.y) * DEGREES_PER_PIXEL);
    viewer->pointer_x = event.x;
    viewer->pointer_y = event.y;
    if (event.kind != WINDOW_POINT) viewer->dragging = event.kind == WINDOW_CLICK;
}

static void take_event(Viewer *viewer, WindowEvent event) {
    switch (event.kind) {
    case WINDOW_PRESS: press(viewer, event.button); break;
    case WINDOW_RELEASE: viewer->held[event.button] = false; break;
    case WINDOW_SHORTCUT: viewer->quit |= event.character == 'q'; break;
    case WINDOW_CLICK:
    case WINDOW_UNCLICK:
    case WINDOW_POINT: point(viewer, event); break;
    case WINDOW_DAMAGE: viewer->needs_redraw = true; break;
    default: break;
    }
}

static bool show(Viewer *viewer, Error *error) {
    for (double last = clock_seconds(); !viewer->quit && !signals_quit_requested();) {
        double now = clock_seconds();
        turn_by_keys(viewer, DEGREES_PER_SECOND * (float)fmin(now - last, 0.1));
        last = now;
        window_poll(viewer->window, 0);
        for (WindowEvent event; window_next_event(viewer->window, &event);)
            take_event(viewer, event);
        WindowStatus status = window_status(viewer->window);
        viewer->quit |= status.close_requested;
        viewer->needs_redraw |= graphics_poll(&viewer->graphics);
        if (viewer->needs_redraw && !status.minimised) {
            graphics_compose(&viewer->graphics,
                             &(FrameInput){.width = status.width, .height = status.height});
            if (!graphics_draw(&viewer->graphics, error)) return false;
            window_present(viewer->window);
            viewer->needs_redraw = false;
        }
        clock_sleep(now + FRAME_SECONDS - clock_seconds());
    }
    return true;
}

bool mesh_viewer_run(const Options *options, Error *error) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) return error_set(error, "out of memory");
    viewer->needs_redraw = true;
    viewer->window = window_open(
        (WindowOptions){options->width, options->height, options->fullscreen, .name = "Beholder"},
        error);
    bool done =
        viewer->window && graphics_open(&viewer->graphics, window_gl_function, options, error);
    if (done) {
        window_set_title(viewer->window, "Beholder - Mesh - arrows or drag to turn, R to reset");
        signals_catch();
        done = show(viewer, error);
        graphics_close(&viewer->graphics);
    }
    if (viewer->window) window_close(viewer->window);
    free(viewer);
    return done;
}
