// The driver for runs with no window: --trace, --summary, --screenshot, --wav and --video.
#pragma once

#include "app/options.h"

bool capture_run(const Options *options, Error *error);
