// What happened to the window, in order, so that a press and its release in one frame both count.
#pragma once

#include "engine/base/button.h"
#include "engine/platform/files.h"

#include <stdint.h>

typedef enum {
    WINDOW_PRESS,    // `button`
    WINDOW_RELEASE,  // `button`
    WINDOW_SHORTCUT, // `character`: c, q or v, pressed with Ctrl or Command
    WINDOW_TYPE,     // `character`
    WINDOW_POINT,    // `x` and `y`
    WINDOW_CLICK,    // `x` and `y`
    WINDOW_UNCLICK,  // `x` and `y`
    WINDOW_DROP,     // `path`, valid until the next poll; one event for each file
    WINDOW_COPIED,   // `text` and `refused`
    WINDOW_PASTED,   // `text` and `refused`
    WINDOW_FOCUS,
    WINDOW_BLUR,       // the focus has gone, and releases may go with it
    WINDOW_UPSET,      // the window has turned, changed size much, or been taken out of fullscreen
    WINDOW_RENEW,      // a browser has replaced a lost GL context, and everything in it has gone
    WINDOW_DAMAGE,     // moved, resized or uncovered, so that even a still picture needs drawing
    WINDOW_FULLSCREEN, // the window manager has entered or left it: see window_status
} WindowEventKind;

typedef struct {
    WindowEventKind kind;
    Button button;
    uint32_t character;
    float x, y;
    const char *path;
    const char *text; // never NULL in an event that has it, and valid until the next event
    bool refused;     // there is no clipboard, or no permission to use it
    bool by_touch;    // a finger clicked, or pressed one of the page's buttons at `x` and `y`
} WindowEvent;

enum { MAX_WINDOW_EVENTS = 256, MAX_DROPPED_FILES = 8 };

enum { CLIPBOARD_SIZE = 32768 }; // room for a link that carries data

typedef struct {
    WindowEvent events[MAX_WINDOW_EVENTS];
    int count, taken;
    double pointer_x, pointer_y; // as of the last event: by now it may be somewhere else
    Path dropped[MAX_DROPPED_FILES];
    char clipboard[CLIPBOARD_SIZE];
    WindowEvent reply; // from the clipboard; it is waiting if it has text
} WindowEvents;

struct GLFWwindow;

// For window.c. The queue must outlive the window.
void window_events_attach(WindowEvents *queue, struct GLFWwindow *handle);

void window_events_push(struct GLFWwindow *handle, WindowEvent event);

// Goes to the front of the queue, so that a paste comes before the keys pressed after it.
void window_events_reply(WindowEvents *queue, WindowEventKind kind, const char *text, bool refused);

bool window_events_take(WindowEvents *queue, WindowEvent *event);
