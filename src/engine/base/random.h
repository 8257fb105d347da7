// Random numbers without state: any number of a sequence can be had directly, in any order.
#pragma once

#include <stdint.h>

// Output number `n`, from 0, of SplitMix64 started at `seed`.
static inline uint64_t random_bits(uint64_t seed, uint64_t n) {
    uint64_t z = seed + (n + 1) * 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return z ^ (z >> 31);
}

// Each half of the bits as a number in [0, 1).
static inline double random_high(uint64_t bits) {
    return (double)(uint32_t)(bits >> 32) / 0x1p32;
}

static inline double random_low(uint64_t bits) {
    return (double)(uint32_t)bits / 0x1p32;
}

static inline float random_between(uint64_t seed, uint64_t n, float min, float max) {
    return min + (max - min) * (float)random_high(random_bits(seed, n));
}
