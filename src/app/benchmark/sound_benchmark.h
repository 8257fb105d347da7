// The driver for --benchmark --scene sound: how many times faster than real time one core makes
// the densest sound of each stage. It needs no display or sound device.
#pragma once

#include "app/options.h"

bool sound_benchmark_run(const Options *options, Error *error);
