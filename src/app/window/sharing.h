// What the player can take out of the game: a seed, a replay or a screenshot.
#pragma once

#include "app/graphics/graphics.h"
#include "app/run/input_source.h"
#include "app/window/notices.h"
#include "engine/platform/window.h"
#include "game/ui/menu/menu.h"

void sharing_copy_seed(Notices *notices, Window *window, Setup course);
void sharing_paste_seed(Notices *notices, Window *window, Menu *menu);

// These make a new file in the data folder, and say where it is.
void sharing_save_replay(Notices *notices, const Replay *replay);
void sharing_save_screenshot(Notices *notices, const Graphics *graphics, Setup course);

// Call before a new run takes over the recording. With --record FILE, it saves the old run beside
// FILE, or if that cannot be, with the saved replays.
void sharing_keep_recording(Notices *notices, const InputSource *source);
