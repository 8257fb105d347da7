// Where there is no EGL, the context is that of a window which is never shown.
#include "engine/platform/headless.h"

#include "engine/platform/window.h"

#include <stddef.h>

bool headless_open(Headless *headless, Error *error) {
    WindowOptions options = {.width = 1, .height = 1, .hidden = true};
    *headless = (Headless){.display = window_open(options, error)};
    return headless->display;
}

void headless_close(Headless *headless) {
    if (headless->display) window_close(headless->display);
    headless->display = NULL;
}

void (*headless_gl_function(const char *name))(void) {
    return window_gl_function(name);
}
