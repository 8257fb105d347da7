#include "app/mesh_viewer.h"

#include "app/picture.h"
#include "platform/clock.h"
#include "platform/signals.h"
#include "platform/window.h"

#include <math.h>
#include <stdlib.h>

static const float DEGREES_A_SECOND = 120, DEGREES_A_TAP = 5, DEGREES_A_PIXEL = 0.4f;
static const double FRAME_SECONDS = 1.0 / 60;

typedef struct {
    Window *window;
    Picture picture;
    bool held[BUTTON_COUNT];
    bool dragging, stale, quit;
    float pointer_x, pointer_y;
} Viewer;

static void turn_by(Viewer *viewer, float around, float over) {
    viewer->picture.turn.around += around;
    viewer->picture.turn.over += over;
    viewer->stale |= around != 0 || over != 0;
}

static void turn_by_keys(Viewer *viewer, float degrees) {
    const bool *held = viewer->held;
    turn_by(viewer, degrees * (float)(held[KEY_LEFT] - held[KEY_RIGHT]),
            degrees * (float)(held[KEY_UP] - held[KEY_DOWN]));
}

static void press(Viewer *viewer, Button button) {
    viewer->held[button] = true;
    viewer->quit |= button == KEY_ESCAPE;
    turn_by_keys(viewer, DEGREES_A_TAP);
    if (button == 'R') turn_by(viewer, -viewer->picture.turn.around, -viewer->picture.turn.over);
}

static void point(Viewer *viewer, WindowEvent event) {
    if (viewer->dragging)
        turn_by(viewer, (viewer->pointer_x - event.x) * DEGREES_A_PIXEL,
                (viewer->pointer_y - event.y) * DEGREES_A_PIXEL);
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
    case WINDOW_DAMAGE: viewer->stale = true; break;
    default: break;
    }
}

static bool show(Viewer *viewer, Problem *problem) {
    for (double last = clock_seconds(); !viewer->quit && !signals_quit_requested();) {
        double now = clock_seconds();
        turn_by_keys(viewer, DEGREES_A_SECOND * (float)fmin(now - last, 0.1));
        last = now;
        window_poll(viewer->window, 0);
        for (WindowEvent event; window_next_event(viewer->window, &event);)
            take_event(viewer, event);
        WindowStatus status = window_status(viewer->window);
        viewer->quit |= status.close_requested;
        viewer->stale |= picture_poll(&viewer->picture);
        if (viewer->stale && !status.minimised) {
            picture_compose(&viewer->picture,
                            &(Shot){.width = status.width, .height = status.height});
            if (!picture_draw(&viewer->picture, problem)) return false;
            window_present(viewer->window);
            viewer->stale = false;
        }
        clock_sleep(now + FRAME_SECONDS - clock_seconds());
    }
    return true;
}

bool mesh_viewer_run(const Options *options, Problem *problem) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) return problem_set(problem, "out of memory");
    viewer->stale = true;
    viewer->window =
        window_open((WindowOptions){options->width, options->height, options->fullscreen}, problem);
    bool done =
        viewer->window && picture_open(&viewer->picture, window_gl_function, options, problem);
    if (done) {
        window_set_title(viewer->window, "Beholder - Mesh - arrows or drag to turn, R to reset");
        done = show(viewer, problem);
        picture_close(&viewer->picture);
    }
    if (viewer->window) window_close(viewer->window);
    free(viewer);
    return done;
}
