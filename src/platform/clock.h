// Time, and the one source of chance.
#pragma once

#include <stdint.h>

typedef struct {
    int year, month, day; // month and day count from 1
} Date;

// Monotonic, from an arbitrary start.
double clock_seconds(void);

// A signal may end it early.
void clock_sleep(double seconds);

Date clock_utc_date(void);

// Different on every call and in every process. Not for secrets.
uint64_t clock_random_seed(void);
