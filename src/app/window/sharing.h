// What the player can take out of the game: a seed, a replay or a screenshot.
#pragma once

#include "app/graphics/graphics.h"
#include "app/window/session.h"
#include "engine/platform/window.h"

void sharing_copy_seed(Session *session, Window *window);
void sharing_paste_seed(Session *session, Window *window);

// These make a new file in the data folder, and say where it is.
void sharing_save_replay(Session *session);
void sharing_save_screenshot(Session *session, const Graphics *graphics);

// Call before a new run takes over the recording. With --record FILE, it saves the old run beside
// FILE, or if that cannot be, with the saved replays.
void sharing_keep_recording(Session *session);
