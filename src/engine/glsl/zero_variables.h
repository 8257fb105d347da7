// WebGL starts every variable at zero, and effects rely on it. Native drivers do not.
#pragma once

#include "engine/glsl/source_edit.h"

// Gives an initialiser to each scalar, vector and matrix that is declared without one, from the
// offset `from` on. Arrays and structs are left as they are.
void zero_variables(const Source *source, size_t from, SourceEdits *edits);
