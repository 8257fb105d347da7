// What the player can take out of the game, or bring in: a seed, a replay, a screenshot, or all of
// their data.
#pragma once

#include "app/graphics/graphics.h"
#include "app/profile/profile.h"
#include "app/run/input_source.h"
#include "app/session/notices.h"
#include "engine/platform/window.h"
#include "game/ui/menu/menu.h"

void sharing_copy_seed(Window *window, Setup course);
void sharing_copy_link(Notices *notices, Window *window, const Replay *replay);

// For the events with which the window answers window_copy and window_paste.
void sharing_report_copy(Notices *notices, WindowEvent event);
void sharing_paste_seed(Notices *notices, WindowEvent event, Menu *menu);

// Asks for an exported file, which then arrives as WINDOW_DROP.
void sharing_ask_for_data(Notices *notices, Window *window);

// Imports a dropped file. False, with nothing said, if it is not exported data.
bool sharing_import_data(Notices *notices, Profile *profile, const char *path);

// These make a new file in the data folder and say where it is. A browser downloads it instead.
void sharing_export_data(Notices *notices, Profile *profile);
void sharing_save_replay(Notices *notices, const Replay *replay);
void sharing_save_screenshot(Notices *notices, const Graphics *graphics, Setup course);

// Call before a new run takes over the recording. With --record FILE, it saves the old run beside
// FILE, or if that cannot be, with the saved replays.
void sharing_keep_recording(Notices *notices, const InputSource *source);
