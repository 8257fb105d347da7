// One line of UTF-8 text at any size. A character that the font lacks shows as a question mark.
#pragma once

#include "engine/draw/list.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    float size; // of the em, in pixels; capitals are 0.7 of it
    Color color;
    Color outline; // none if its alpha is 0
    Align align;
} TextStyle;

// `y` is the middle of the capitals. Returns the width.
float draw_text(DrawList *list, const char *text, float x, float y, TextStyle style);
float text_width(const char *text, float size);
