// The driver for runs with no window: --trace, --summary, --screenshot and --wav.
#pragma once

#include "app/options.h"

bool capture_run(const Options *options, Error *error);
