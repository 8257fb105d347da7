// A texture that a pass can draw into. A zeroed Target has no size, and takes no memory.
#pragma once

#include "engine/base/error.h"

#include <stdint.h>

typedef struct {
    int width, height;
    bool depth;   // has a depth buffer
    bool nearest; // is sampled with no filtering
} TargetOptions;

typedef struct {
    TargetOptions options;
    unsigned framebuffer, texture, depth_buffer;
} Target;

// Does nothing if the size is the same. A new size loses what the target held, and binds it. Call
// target_close afterwards, whatever the result.
bool target_resize(Target *target, TargetOptions options, Error *error);
void target_close(Target *target);

// What the last pass drew, offscreen or not, as RGB rows from the top. The caller frees it. NULL if
// memory ran out.
uint8_t *target_read(int width, int height);

// The same as a PNG file. In a window, call it before the frame is presented.
bool target_save(const char *path, int width, int height, Error *error);
