#include "engine/platform/window_events.h"

#include "engine/platform/systems/glfw/x11.h"
#include "engine/platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdio.h>
#include <string.h>

_Static_assert(KEY_ESCAPE == GLFW_KEY_ESCAPE && KEY_UP == GLFW_KEY_UP && KEY_F1 == GLFW_KEY_F1 &&
                   KEY_PAD_0 == GLFW_KEY_KP_0 && KEY_PAD_ENTER == GLFW_KEY_KP_ENTER &&
                   KEY_LEFT_SHIFT == GLFW_KEY_LEFT_SHIFT && MOUSE_LEFT > GLFW_KEY_LAST,
               "keys have GLFW's numbers");

static const char SHORTCUTS[] = "cqv";

void window_events_push(GLFWwindow *handle, WindowEvent event) {
    WindowEvents *queue = glfwGetWindowUserPointer(handle);
    WindowEvent *last = &queue->events[queue->count ? queue->count - 1 : 0];
    bool supersedes = event.kind == WINDOW_POINT || event.kind == WINDOW_DAMAGE;
    if (supersedes && queue->count > queue->taken && last->kind == event.kind)
        *last = event;
    else if (queue->count < MAX_WINDOW_EVENTS)
        queue->events[queue->count++] = event;
    else
        *last = (WindowEvent){.kind = WINDOW_BLUR}; // a lost release must not leave a key held
}

// Shortcuts go by the letter on the key, or by its position if the layout is not Latin.
static uint32_t shortcut_letter(int key) {
    const char *label = window_key_label((Button)key);
    if (label && (unsigned char)*label < 0x80) return (uint32_t)*label;
    return key >= 'A' && key <= 'Z' ? (uint32_t)(key - 'A' + 'a') : 0;
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    key = x11_remapped_key(key, scancode);
    if (key == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT) return;
    bool pressed = action == GLFW_PRESS;
    uint32_t letter = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER) ? shortcut_letter(key) : 0;
    if (pressed && letter && strchr(SHORTCUTS, (int)letter)) {
        window_events_push(handle, (WindowEvent){.kind = WINDOW_SHORTCUT, .character = letter});
        return;
    }
    bool enter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    if (enter && pressed && modifiers & GLFW_MOD_ALT) key = GLFW_KEY_F11;
    window_events_push(
        handle, (WindowEvent){.kind = pressed ? WINDOW_PRESS : WINDOW_RELEASE, .button = key});
}

static void on_character(GLFWwindow *handle, unsigned character) {
    window_events_push(handle, (WindowEvent){.kind = WINDOW_TYPE, .character = character});
}

// The pointer comes in screen coordinates, which on a dense display are not pixels.
static void push_pointer(GLFWwindow *handle, WindowEventKind kind) {
    int width, height, pixels_wide, pixels_high;
    const WindowEvents *queue = glfwGetWindowUserPointer(handle);
    glfwGetWindowSize(handle, &width, &height);
    glfwGetFramebufferSize(handle, &pixels_wide, &pixels_high);
    if (width == 0 || height == 0) return;
    window_events_push(handle,
                       (WindowEvent){.kind = kind,
                                     .x = (float)(queue->pointer_x * pixels_wide / width),
                                     .y = (float)(queue->pointer_y * pixels_high / height)});
}

// A window that opens under a resting pointer is told where it is, and that is no move.
static void on_move(GLFWwindow *handle, double x, double y) {
    WindowEvents *queue = glfwGetWindowUserPointer(handle);
    if (x == queue->pointer_x && y == queue->pointer_y) return;
    queue->pointer_x = x;
    queue->pointer_y = y;
    push_pointer(handle, WINDOW_POINT);
}

static void on_click(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    bool pressed = action == GLFW_PRESS;
    if (button == GLFW_MOUSE_BUTTON_LEFT)
        push_pointer(handle, pressed ? WINDOW_CLICK : WINDOW_UNCLICK);
    else if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        window_events_push(handle, (WindowEvent){.kind = pressed ? WINDOW_PRESS : WINDOW_RELEASE,
                                                 .button = MOUSE_LEFT + button});
}

static void on_drop(GLFWwindow *handle, int count, const char *paths[]) {
    WindowEvents *queue = glfwGetWindowUserPointer(handle);
    for (int i = 0; i < count && i < MAX_DROPPED_FILES; i++) {
        snprintf(queue->dropped[i].text, PATH_SIZE, "%s", paths[i]);
        window_events_push(handle,
                           (WindowEvent){.kind = WINDOW_DROP, .path = queue->dropped[i].text});
    }
}

static void on_focus(GLFWwindow *handle, int focused) {
    window_events_push(handle, (WindowEvent){.kind = focused ? WINDOW_FOCUS : WINDOW_BLUR});
}

static void on_damage(GLFWwindow *handle) {
    window_events_push(handle, (WindowEvent){.kind = WINDOW_DAMAGE});
}

static void on_iconify(GLFWwindow *handle, int iconified) {
    (void)iconified;
    on_damage(handle);
}

static void on_placed(GLFWwindow *handle, int first, int second) {
    (void)first, (void)second;
    on_damage(handle);
}

void window_events_attach(WindowEvents *queue, GLFWwindow *handle) {
    glfwSetWindowUserPointer(handle, queue);
    glfwGetCursorPos(handle, &queue->pointer_x, &queue->pointer_y);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_move);
    glfwSetMouseButtonCallback(handle, on_click);
    glfwSetWindowIconifyCallback(handle, on_iconify);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowRefreshCallback(handle, on_damage);
    glfwSetFramebufferSizeCallback(handle, on_placed);
    glfwSetWindowPosCallback(handle, on_placed);
}

void window_events_reply(WindowEvents *queue, WindowEventKind kind, const char *text,
                         bool refused) {
    snprintf(queue->clipboard, CLIPBOARD_SIZE, "%s", text);
    queue->reply = (WindowEvent){.kind = kind, .text = queue->clipboard, .refused = refused};
}

bool window_events_take(WindowEvents *queue, WindowEvent *event) {
    if (queue->reply.text) {
        *event = queue->reply;
        queue->reply.text = NULL;
        return true;
    }
    if (queue->taken == queue->count) {
        queue->taken = queue->count = 0;
        return false;
    }
    *event = queue->events[queue->taken++];
    return true;
}
