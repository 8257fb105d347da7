// The window is a canvas, which screen.js looks after. Its events come from input.js.
#include "engine/platform/window.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdlib.h>

enum { LABEL_SIZE = 8 };

// clang-format off
EM_JS(double, page_screen, (const char *name), { return Module.page.screen[UTF8ToString(name)]; })
EM_JS(void, page_tell_screen, (const char *method, const char *text), {
    Module.page.screen[UTF8ToString(method)](UTF8ToString(text));
})
EM_JS(void, page_tell_input, (const char *method, const char *text), {
    Module.page.input[UTF8ToString(method)](UTF8ToString(text));
})
EM_JS(bool, page_next_event, (void), {
    Module.event = Module.page.input.nextEvent();
    if (Module.event && Module.event.bytes) FS.writeFile(Module.event.text, Module.event.bytes);
    return !!Module.event;
})
EM_JS(bool, page_event_is, (const char *kind), { return Module.event.kind == UTF8ToString(kind); })
EM_JS(double, page_event_number, (const char *name), {
    return Module.event[UTF8ToString(name)] || 0;
})
EM_JS(void, page_event_text, (char *text, int size), {
    stringToUTF8(Module.event.text || "", text, size);
})
EM_JS(int, page_input_text, (const char *method, int argument, char *text, int size), {
    return stringToUTF8(Module.page.input[UTF8ToString(method)](argument), text, size);
})
// clang-format on

struct Window {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    char text[CLIPBOARD_SIZE]; // the last that was dropped, pasted or asked for
};

Window *window_open(WindowOptions options, Error *error) {
    (void)options; // the page decides the canvas's size
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    attributes.enableExtensionsByDefault = false;
    Window *window = calloc(1, sizeof *window);
    if (window) window->context = emscripten_webgl_create_context("canvas", &attributes);
    if (window && window->context > 0) {
        emscripten_webgl_make_context_current(window->context);
        return window;
    }
    error_set(error,
              window ? "This browser has no WebGL 2, or it is switched off." : "out of memory");
    free(window);
    return NULL;
}

void window_close(Window *window) {
    if (window) emscripten_webgl_destroy_context(window->context);
    free(window);
}

// GL is linked here, not loaded.
GlFunction window_gl_function(const char *name) {
    (void)name;
    return NULL;
}

// Events arrive between frames, so there is nothing to wait for.
void window_poll(Window *window, double seconds) {
    (void)window, (void)seconds;
}

bool window_next_event(Window *window, WindowEvent *event) {
    static const char *const KINDS[] = {
        [WINDOW_PRESS] = "press",     [WINDOW_RELEASE] = "release", [WINDOW_SHORTCUT] = "shortcut",
        [WINDOW_TYPE] = "type",       [WINDOW_POINT] = "point",     [WINDOW_CLICK] = "click",
        [WINDOW_UNCLICK] = "unclick", [WINDOW_DROP] = "drop",       [WINDOW_FOCUS] = "focus",
        [WINDOW_BLUR] = "blur",       [WINDOW_RENEW] = "renew",     [WINDOW_DAMAGE] = "damage",
        [WINDOW_COPIED] = "copied",   [WINDOW_PASTED] = "pasted",   [WINDOW_UPSET] = "upset",
    };
    if (!page_next_event()) return false;
    page_event_text(window->text, CLIPBOARD_SIZE);
    *event = (WindowEvent){.button = (Button)page_event_number("button"),
                           .character = (uint32_t)page_event_number("character"),
                           .x = (float)page_event_number("x"),
                           .y = (float)page_event_number("y"),
                           .path = window->text,
                           .text = window->text,
                           .refused = page_event_number("refused"),
                           .by_touch = page_event_number("byTouch")};
    while (event->kind < WINDOW_DAMAGE && !page_event_is(KINDS[event->kind]))
        event->kind++;
    return true;
}

WindowStatus window_status(const Window *window) {
    (void)window;
    return (WindowStatus){.width = (int)page_screen("width"),
                          .height = (int)page_screen("height"),
                          .minimised = page_screen("unseen"),
                          .fullscreen = page_screen("fullscreen"),
                          .close_requested = page_screen("leaving"),
                          .touch_scale = (float)page_screen("touchScale"),
                          .reduced_motion = page_screen("reducedMotion")};
}

// The browser shows the canvas once the frame's callback has returned.
void window_present(Window *window) {
    (void)window;
}

int window_refresh_rate(const Window *window) {
    (void)window;
    return 0;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window;
    page_tell_screen(fullscreen ? "enterFullscreen" : "leaveFullscreen", "");
}

void window_set_title(Window *window, const char *title) {
    (void)window;
    page_tell_screen("setTitle", title);
}

void window_show_pointer(Window *window, bool shown) {
    (void)window;
    page_tell_screen("setCursor", shown ? "auto" : "none");
}

const char *window_key_label(Button key) {
    static char label[LABEL_SIZE];
    return page_input_text("keyLabel", (int)key, label, LABEL_SIZE) ? label : NULL;
}

const char *window_address(Window *window) {
    page_input_text("address", 0, window->text, CLIPBOARD_SIZE);
    return window->text;
}

void window_copy(Window *window, const char *text) {
    (void)window;
    page_tell_input("copy", text);
}

void window_paste(Window *window) {
    (void)window;
    page_tell_input("paste", "");
}

bool window_choose_file(Window *window) {
    (void)window;
    page_tell_input("chooseFile", "");
    return true;
}
