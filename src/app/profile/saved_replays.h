// The replays that the player has saved, in the data folder's replays/.
#pragma once

#include "engine/platform/files.h"
#include "game/ui/menu/menu.h"

typedef ARRAY(SavedReplay) SavedReplays;

// Latest first. A file that cannot be read is listed too, so that choosing it says why.
void saved_replays_list(SavedReplays *list);

bool saved_replay_path(const SavedReplay *saved, Path *path, Error *error);
