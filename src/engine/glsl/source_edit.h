// Changes to a source's text that keep each line where it is, so that errors still name the right
// one. A zeroed SourceEdits is empty.
#pragma once

#include "engine/glsl/source.h"

typedef struct {
    size_t start, end;     // of the text that goes
    size_t text, text_end; // of its replacement, in `texts`
} SourceEdit;

typedef struct {
    ARRAY(SourceEdit) edits;
    StringBuilder texts;
} SourceEdits;

// Whether the token is in the text as it stands, and did not come from a macro.
bool source_has_token(const Source *source, Token token);

// What is appended to the result takes the range's place. An edit within an earlier one is dropped.
StringBuilder *source_replace(SourceEdits *edits, size_t start, size_t end);

// Frees the edits. The tokens' offsets mean nothing afterwards. False if memory ran out.
bool source_apply(Source *source, SourceEdits *edits);
