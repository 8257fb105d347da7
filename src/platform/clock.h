// Time, and the one source of chance.
#pragma once

#include "base/date.h"

#include <stdint.h>

// Monotonic, from an arbitrary start.
double clock_seconds(void);

// A signal may end it early.
void clock_sleep(double seconds);

Date clock_utc_date(void);

// Different on every call and in every process. Not for secrets.
uint64_t clock_random_seed(void);
