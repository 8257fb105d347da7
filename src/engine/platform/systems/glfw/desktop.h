// Monitors and fullscreen. For window.c alone.
#pragma once

#include "engine/platform/window.h"

typedef struct {
    int x, y, width, height; // in screen coordinates
} Placement;

// How a window stands on the desktop. Zeroed at first.
typedef struct {
    bool fullscreen;         // by our wish or the window manager's, whichever came last
    bool manager_fullscreen; // as last seen
    Placement windowed;      // where leaving fullscreen goes back to
    WindowSize first, resized;
} Standing;

struct GLFWwindow;

// `preferred`, cut to fit a monitor; for zeros, a 16:9 size with room to spare.
WindowSize desktop_fit(WindowSize preferred);

bool desktop_is_wayland(void);
int desktop_refresh_rate(struct GLFWwindow *handle);

// Call once the window is open, and whenever it may have been moved or resized.
void desktop_note_placement(struct GLFWwindow *handle, Standing *standing);

// True if the window manager has entered or left fullscreen by itself since the last call.
bool desktop_follow_manager(struct GLFWwindow *handle, Standing *standing);

void desktop_set_fullscreen(struct GLFWwindow *handle, bool fullscreen, Standing *standing);
