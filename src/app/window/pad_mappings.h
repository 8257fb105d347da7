// Mappings for gamepads that GLFW does not know, and advice for a player whose pad has none.
#pragma once

#include "app/session/notices.h"

// From gamecontrollerdb.txt beside the settings, and then from SDL's variables, which Steam sets.
// Needs an open window.
void pad_mappings_load(Notices *notices);

// True if an unknown pad is being pressed, and the player has now been told what to do.
bool pad_mappings_advise(Notices *notices);
