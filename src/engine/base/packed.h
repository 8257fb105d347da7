// Data that the build compressed into the executable, with cmake/pack.cmake.
#pragma once

typedef struct {
    const unsigned char *deflated;
    int deflated_size, size;
} Packed;

// The data and then a zero byte, for the caller to free. NULL if memory ran out.
void *packed_open(const Packed *packed);
