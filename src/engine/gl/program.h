// A linked pair of shaders that can be rebuilt from its files. A zeroed Program is empty.
#pragma once

#include "engine/gl/source.h"

#include <stdint.h>

// What a program's uniforms are bound to.
enum { FRAME_BINDING = 0, FONT_UNIT = 0, ATLAS_UNIT = 1 };

typedef struct {
    unsigned name;        // GL's, or 0
    uint64_t fingerprint; // of the text that it was built from
} Program;

typedef enum { BUILD_FAILED, BUILD_UNCHANGED, BUILD_DONE } Build;

// The program is replaced only by one that has linked.
Build program_build(Program *program, const ShaderFiles *files, const char *vertex,
                    const char *fragment, bool es, Error *error);
void program_free(Program *program);
