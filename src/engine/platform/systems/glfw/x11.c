#include "engine/platform/systems/glfw/x11.h"

#ifdef __unix__
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <dlfcn.h>
#include <stddef.h>

typedef unsigned long Id; // of a window, an atom or a key symbol

// Weak, because a GLFW for Wayland lacks them.
__attribute__((weak)) void *glfwGetX11Display(void);
__attribute__((weak)) Id glfwGetX11Window(GLFWwindow *handle);

// Xlib is not linked, for the same reason. While X11 is in use, GLFW holds it open.
static void find_in_xlib(const char *name, void *function) {
    void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
    *(void **)function = xlib ? dlsym(xlib, name) : NULL;
    if (xlib) dlclose(xlib);
}

bool x11_in_use(void) {
    return glfwGetX11Display && glfwGetX11Display();
}

bool x11_is_fullscreen(GLFWwindow *handle) {
    enum { ATOM_TYPE = 4, MAX_STATES = 64 };
    if (!x11_in_use()) return false;
    Id (*atom)(void *, const char *, int);
    int (*get_property)(void *, Id, Id, long, long, int, Id, Id *, int *, unsigned long *,
                        unsigned long *, Id **);
    int (*release)(void *);
    find_in_xlib("XInternAtom", &atom);
    find_in_xlib("XGetWindowProperty", &get_property);
    find_in_xlib("XFree", &release);
    if (!atom || !get_property || !release) return false;

    void *display = glfwGetX11Display();
    Id type, *states = NULL;
    int format;
    unsigned long count = 0, unread;
    get_property(display, glfwGetX11Window(handle), atom(display, "_NET_WM_STATE", false), 0,
                 MAX_STATES, false, ATOM_TYPE, &type, &format, &count, &unread, &states);
    if (!states) return false;
    bool found = false;
    for (unsigned long i = 0; i < count; i++)
        found |= states[i] == atom(display, "_NET_WM_STATE_FULLSCREEN", false);
    release(states);
    return found;
}

int x11_remapped_key(int key, int scancode) {
    Id (*symbol_of)(void *, unsigned char, int, int) = NULL;
    if (x11_in_use()) find_in_xlib("XkbKeycodeToKeysym", &symbol_of);
    switch (symbol_of ? symbol_of(glfwGetX11Display(), (unsigned char)scancode, 0, 0) : 0) {
    case 0xff08: return GLFW_KEY_BACKSPACE; // the numbers are from X11/keysymdef.h
    case 0xff09: return GLFW_KEY_TAB;
    case 0xff0d: return GLFW_KEY_ENTER;
    case 0xff1b: return GLFW_KEY_ESCAPE;
    case 0xffe3: return GLFW_KEY_LEFT_CONTROL;
    case 0xffe5: return GLFW_KEY_CAPS_LOCK;
    default: return key;
    }
}
#else
bool x11_in_use(void) {
    return false;
}

bool x11_is_fullscreen(struct GLFWwindow *handle) {
    (void)handle;
    return false;
}

int x11_remapped_key(int key, int scancode) {
    (void)scancode;
    return key;
}
#endif
