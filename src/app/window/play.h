// Play in a window, as one call a frame.
#pragma once

#include "app/options.h"

typedef struct Play Play;

// The options are copied, though not their strings. NULL on failure.
Play *play_open(const Options *options, Error *error);

// Takes input, ticks, draws, and then waits until the next frame is due. False when play is over.
bool play_frame(Play *play);

// Saves everything. False if drawing failed, or the recording could not be saved.
bool play_close(Play *play, Error *error);
