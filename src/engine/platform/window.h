// The program's one window, with its GL context and its events. The context is current from
// window_open to window_close. Sizes and positions are in the framebuffer's pixels.
#pragma once

#include "engine/base/button.h"
#include "engine/base/error.h"
#include "engine/platform/window_events.h"

typedef struct Window Window;

// In screen coordinates, which on a dense display are not pixels.
typedef struct {
    int width, height;
} WindowSize;

typedef struct {
    int width, height; // 0 for `preferred`
    bool fullscreen;
    bool unsynced; // swap interval 0
    bool hidden;
    const char *name;     // the first title and, in lower case, the window class; NULL for "Window"
    WindowSize preferred; // cut to fit the monitor; zeros for a size that suits it
} WindowOptions;

typedef struct {
    int width, height; // may be 0 when minimised
    bool minimised;    // or, in a browser, hidden or without its GL context
    bool fullscreen;
    bool close_requested;
    float touch_scale;   // pixels in a CSS pixel on a touch screen, and 0 on any other
    bool reduced_motion; // the system asks for it; only a browser tells
    WindowSize resized;  // the last size that the user gave it, not maximised; zeros if none
} WindowStatus;

// NULL if there is no display, or neither OpenGL ES 3.0 nor OpenGL 3.3 core.
Window *window_open(WindowOptions options, Error *error);
void window_close(Window *window);

typedef void (*GlFunction)(void);
GlFunction window_gl_function(const char *name);

// Gathers events, waiting up to `seconds` for the first.
void window_poll(Window *window, double seconds);
bool window_next_event(Window *window, WindowEvent *event);

WindowStatus window_status(const Window *window);
void window_present(Window *window);

// In hertz, of the monitor that shows the window's centre, or on Wayland of the fastest; 0 if
// unknown.
int window_refresh_rate(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_title(Window *window, const char *title);
void window_show_pointer(Window *window, bool shown);

// What the user's layout prints on a key, as UTF-8, or NULL. Valid until the next call.
const char *window_key_label(Button key);

// The address of the page that the window is in, or NULL on a desktop. Valid until the next call
// that takes the window.
const char *window_address(Window *window);

// A browser may refuse these two, or ask the user first, so each answers with an event:
// WINDOW_COPIED or WINDOW_PASTED.
void window_copy(Window *window, const char *text);
void window_paste(Window *window);

// Opens a browser's file picker, whose choice arrives as WINDOW_DROP. False on a desktop.
bool window_choose_file(Window *window);
