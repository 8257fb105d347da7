// The fragment shader of an effect in Shadertoy's form. Makes no GL call.
//
// Ghostty's effects are written in GLSL 4.30, so three of its forms are rewritten for ES 3.00:
// initialisers in braces, and globals and local consts whose initialisers are not constant.
#pragma once

#include "engine/glsl/source.h"

// Call source_free afterwards, whatever the result.
bool effect_source_load(Source *source, const char *file, const ShaderFiles *files, bool es,
                        Error *error);
