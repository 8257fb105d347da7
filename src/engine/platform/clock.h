// Time, and the one source of chance.
#pragma once

#include <stdint.h>

// Monotonic, from an arbitrary start.
double clock_seconds(void);

// The same, but it stands still while this thread waits for a core, where the system can tell that
// finely enough.
double clock_thread_seconds(void);

// A signal may end it early. In a browser it returns at once.
void clock_sleep(double seconds);

// Different on every call and in every process. Not for secrets.
uint64_t clock_random_seed(void);
