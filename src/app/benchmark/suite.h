// The driver for --benchmark --suite: the same offscreen tests on every machine, and one score.
#pragma once

#include "app/options.h"

typedef struct Suite Suite;

// NULL on failure.
Suite *suite_open(const Options *options, Error *error);

// Works for a moment. False when there is no more to do.
bool suite_step(Suite *suite);

// Prints the result, and frees the suite. False if it failed, or if there is no score.
bool suite_close(Suite *suite, Error *error);
