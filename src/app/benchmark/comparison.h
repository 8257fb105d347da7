// --against: draws each frame with both sets of shaders, one straight after the other, so that
// whatever else the machine is doing slows them alike.
#pragma once

#include "app/benchmark/harness.h"

// The harness's frame time over that with the other shaders.
bool comparison_run(Harness *harness, Ratio *ratio, Error *error);
