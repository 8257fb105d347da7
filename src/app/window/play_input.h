// Sends what the player does with keys, mouse and pads to the menus or the run. A zeroed PlayInput
// is ready for use.
#pragma once

#include "app/window/session.h"
#include "engine/platform/window.h"
#include "game/input/pads.h"

typedef struct {
    Controls controls;
    Pads pads;
    bool unfocused;
    bool on_mouse; // it was used last, so its pointer shows
    bool dragging; // the selected slider
    bool wants_screenshot;
} PlayInput;

void play_input_event(PlayInput *input, Session *session, Window *window, WindowEvent event);

// Pads have no events, so call this every frame. True if anything happened.
bool play_input_pads(PlayInput *input, Session *session, Window *window);
