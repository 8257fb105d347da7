// Carries out what the player asks for, through a menu, a key or the desktop.
#pragma once

#include "app/session/session.h"
#include "engine/platform/window.h"

void commands_run(Session *session, Window *window, Request request);

// For events that are not presses, such as a dropped file. Ignores the rest.
void commands_take_event(Session *session, WindowEvent event);
