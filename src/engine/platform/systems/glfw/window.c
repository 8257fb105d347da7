#include "engine/platform/window.h"

#include "engine/platform/systems/glfw/desktop.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Window {
    GLFWwindow *handle;
    int swap_interval;
    char title[256];
    Standing standing;
    WindowEvents events;
};

typedef struct {
    const char *name;
    bool es;
    int creation_api;
} ContextKind;

// macOS and some Windows drivers have no ES, and 3.3 core runs the same shaders.
static const ContextKind CONTEXT_KINDS[] = {
    {"OpenGL ES 3.0", true, GLFW_NATIVE_CONTEXT_API},
    {"OpenGL ES 3.0 through EGL", true, GLFW_EGL_CONTEXT_API},
    {"OpenGL 3.3 core", false, GLFW_NATIVE_CONTEXT_API},
};

// There is no error callback: many of GLFW's errors are harmless, so we ask only after a failure.
static const char *last_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static void set_hints(ContextKind kind) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, kind.es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_CREATION_API, kind.creation_api);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, kind.es ? 0 : 3);
    if (!kind.es) {
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    }
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // stay in view beside an editor
}

// Desktops match this with the name of the program's desktop entry.
static void set_class(const char *name) {
    char lower[64] = "";
    for (size_t i = 0; name[i] && i < sizeof lower - 1; i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, lower);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, lower);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, lower);
#endif
}

static bool create(Window *window, WindowSize size, WindowOptions options, Error *error) {
    const char *name = options.name ? options.name : "Window";
    char tried[sizeof error->text] = "";
    for (size_t i = 0; i < sizeof CONTEXT_KINDS / sizeof *CONTEXT_KINDS; i++) {
        set_hints(CONTEXT_KINDS[i]);
        set_class(name);
        glfwWindowHint(GLFW_VISIBLE, !options.hidden);
        window->handle = glfwCreateWindow(size.width, size.height, name, NULL, NULL);
        if (window->handle) return true;
        size_t used = strlen(tried);
        snprintf(tried + used, sizeof tried - used, "%s %s (%s)", i ? "," : "",
                 CONTEXT_KINDS[i].name, last_error());
    }
    return error_set(error, "no usable OpenGL driver; tried%s", tried);
}

// GLFW takes sizes in screen coordinates, which on Wayland and macOS may be several pixels.
static void resize_to_pixels(GLFWwindow *handle, int width, int height) {
    int units, pixels;
    glfwGetWindowSize(handle, &units, NULL);
    glfwGetFramebufferSize(handle, &pixels, NULL);
    if (pixels > units)
        glfwSetWindowSize(handle, (width * units + pixels - 1) / pixels,
                          (height * units + pixels - 1) / pixels);
}

Window *window_open(WindowOptions options, Error *error) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (!glfwInit()) {
        error_set(error, "no display to open a window on (%s)", last_error());
        return NULL;
    }
    Window *window = calloc(1, sizeof *window);
    WindowSize size = {.width = options.width, .height = options.height};
    if (!options.width) size = desktop_fit(options.preferred);
    if (!window) error_set(error, "out of memory");
    if (!window || !create(window, size, options, error)) {
        window_close(window);
        return NULL;
    }
    if (options.width) resize_to_pixels(window->handle, options.width, options.height);
    window_events_attach(&window->events, window->handle);
    glfwMakeContextCurrent(window->handle);
    // On Wayland a swap would wait for as long as the window is out of sight, and nothing tears.
    window->swap_interval = options.unsynced || desktop_is_wayland() ? 0 : 1;
    desktop_note_placement(window->handle, &window->standing);
    window_set_fullscreen(window, options.fullscreen);
    return window;
}

void window_close(Window *window) {
    glfwTerminate();
    free(window);
}

GlFunction window_gl_function(const char *name) {
    return glfwGetProcAddress(name);
}

void window_poll(Window *window, double seconds) {
    if (seconds > 0 && window->events.count == 0 && !window->events.reply.text)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    if (desktop_follow_manager(window->handle, &window->standing))
        window_events_push(window->handle, (WindowEvent){.kind = WINDOW_FULLSCREEN});
}

bool window_next_event(Window *window, WindowEvent *event) {
    if (!window_events_take(&window->events, event)) return false;
    if (event->kind == WINDOW_DAMAGE) desktop_note_placement(window->handle, &window->standing);
    return true;
}

WindowStatus window_status(const Window *window) {
    WindowStatus status = {.fullscreen = window->standing.fullscreen,
                           .resized = window->standing.resized,
                           .close_requested = glfwWindowShouldClose(window->handle)};
    glfwGetFramebufferSize(window->handle, &status.width, &status.height);
    status.minimised = status.width == 0 || status.height == 0 ||
                       glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
    return status;
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
}

int window_refresh_rate(const Window *window) {
    return desktop_refresh_rate(window->handle);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    desktop_set_fullscreen(window->handle, fullscreen, &window->standing);
    glfwSwapInterval(window->swap_interval); // some drivers forget it on every change
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(window->title, title) == 0) return;
    snprintf(window->title, sizeof window->title, "%s", title);
    glfwSetWindowTitle(window->handle, title);
}

void window_show_pointer(Window *window, bool shown) {
    int mode = shown ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN;
    if (glfwGetInputMode(window->handle, GLFW_CURSOR) != mode)
        glfwSetInputMode(window->handle, GLFW_CURSOR, mode);
}

const char *window_address(Window *window) {
    (void)window;
    return NULL;
}

void window_copy(Window *window, const char *text) {
    glfwGetError(NULL); // clears any earlier one
    glfwSetClipboardString(window->handle, text);
    window_events_reply(&window->events, WINDOW_COPIED, text, glfwGetError(NULL) != GLFW_NO_ERROR);
}

// GLFW gives NULL for a clipboard that is empty, or holds something other than text.
void window_paste(Window *window) {
    const char *text = glfwGetClipboardString(window->handle);
    window_events_reply(&window->events, WINDOW_PASTED, text ? text : "", false);
}

bool window_choose_file(Window *window) {
    (void)window;
    return false;
}
