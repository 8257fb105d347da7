// GLSL's own functions. A few are operations of the graph, and the rest are written with those.
#pragma once

#include "engine/glsl/token.h"
#include "engine/glsl/value.h"

// As GLSL, in which a genType parameter takes any argument.
extern const char BUILTIN_FUNCTIONS[];

// The result is void if the function is not one of the graph's operations.
Value builtin_call(Graph *graph, Token name, const Value *arguments, int count);

// A vec4 that could be anything.
Value builtin_unknown(Graph *graph);
