// Fits text to a width: first it shrinks, then it wraps, and as a last resort it ends in "...".
#pragma once

#include "engine/draw/text.h"

enum { MAX_FITTED_LINES = 4, FITTED_LINE_SIZE = 512 };
enum { MIN_TOUCH_TEXT = 14 }; // in CSS pixels

typedef struct {
    float size, min_size;
    float width;   // 0 for any
    int max_lines; // 0 for one
} TextLimits;

typedef struct {
    char lines[MAX_FITTED_LINES][FITTED_LINE_SIZE];
    int count;
    float size, width;
    float leading; // from one line to the next
} FittedText;

FittedText text_fit(const char *text, TextLimits limits);

// From the middle of the first line to the middle of the last.
static inline float fitted_text_span(const FittedText *text) {
    return (float)(text->count - 1) * text->leading;
}

// The lines are centred on `y`. The style's size is not used.
void draw_fitted_text(DrawList *list, const FittedText *text, float x, float y, TextStyle style);

// In pixels: the smallest text that reads well on a touch screen, or 0 on any other.
static inline float text_min_size(const DrawList *list) {
    return MIN_TOUCH_TEXT * list->touch_scale;
}
