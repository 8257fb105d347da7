// Tells whether some bytes have changed. Not for secrets, and not stable between releases.
#pragma once

#include <stddef.h>
#include <stdint.h>

// FNV-1a. Start from 0, or from an earlier result to hash several pieces as one.
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    hash ^= 0xcbf29ce484222325u;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3u; // NOLINT: any bytes
    return hash;
}
