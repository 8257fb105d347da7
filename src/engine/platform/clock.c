#include "engine/platform/clock.h"

#include "engine/base/random.h"

#include <time.h>
#include <unistd.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t clock_random_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return random_bits((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec, (uint64_t)getpid());
}
