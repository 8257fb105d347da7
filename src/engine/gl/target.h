// An offscreen frame. While it is open, the renderer draws into it.
#pragma once

#include "engine/base/error.h"

#include <stdint.h>

typedef struct {
    unsigned framebuffer, texture;
} Target;

// Call target_close afterwards, whatever the result.
bool target_open(Target *target, int width, int height, Error *error);
void target_close(Target *target);

// The frame being drawn, offscreen or not, as RGB rows from the top. The caller frees it.
// NULL if memory ran out.
uint8_t *target_read(int width, int height);
