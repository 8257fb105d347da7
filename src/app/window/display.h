// The window and what is drawn in it: the run, the menus, notices and the developer's overlay. It
// lives from display_open to display_close, and must not move in between.
#pragma once

#include "app/devtools/devtools.h"
#include "app/session/session.h"
#include "app/window/play_input.h"
#include "game/ui/widgets/menu_view.h"

typedef struct {
    Window *window;
    Graphics graphics;
    DevTools devtools;
    MenuView menu_view;
    double scenery_lead;   // see FrameInput
    double scenery_ran_at; // by clock_seconds; 0 unless it is running by itself
    int refresh_rate;
    unsigned warm_views; // a bit for each view that has been drawn with this GL context
    bool warmed_up;      // the last frame drew a view for the first time, which takes long
    bool fullscreen;
    bool stale;   // the window does not show what it should
    bool renewed; // the GL context is a new one
    bool wants_screenshot;
} Display;

// If this fails there is nothing to close.
bool display_open(Display *display, const Options *options, Error *error);
void display_close(Display *display);

// For the events that concern the window itself. Ignores the rest.
void display_take_event(Display *display, WindowEvent event);

void display_set_fullscreen(Display *display, bool fullscreen);

// Whether the picture depends on where the pointer is.
bool display_follows_pointer(const Display *display);

// While play waits for an editor the scenery goes on, so that its animation can be judged. Call
// once a frame. True while it does.
bool display_run_scenery(Display *display, const Session *session, double now);

// Draws and presents a frame. `now` is when its work began, by clock_seconds.
bool display_draw(Display *display, Session *session, const PlayInput *input, double now,
                  Error *error);
