// The size that the player last gave the window, which is kept in a file of its own because it
// belongs to this screen and not to the player.
#pragma once

#include "engine/base/error.h"
#include "engine/platform/window.h"

// Zeros if there is none, or it cannot be read: the next save then replaces it.
WindowSize window_size_load(void);

bool window_size_save(WindowSize size, Error *error);
