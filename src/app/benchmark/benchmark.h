// The driver for --benchmark with one scene of frames. docs/benchmark.md has the method.
#pragma once

#include "app/options.h"

bool benchmark_run(const Options *options, Error *error);
