// The driver for --benchmark. A frame advances the game one tick, builds the picture, draws all
// of it and waits until it is finished.
#pragma once

#include "app/options.h"

bool benchmark_run(const Options *options, Error *error);
