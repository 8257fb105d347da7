// --against: draws each frame with both sets of shaders, one straight after the other, so that
// whatever else the machine is doing slows them alike.
#pragma once

#include "app/benchmark/harness.h"

// Sets the report's ratio.
bool comparison_run(Harness *harness, Report *report, Error *error);
