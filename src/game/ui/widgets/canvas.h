// Draws the menus' shapes in units of their own, which a Canvas maps to pixels.
#pragma once

#include "engine/draw/text_fit.h"
#include "engine/draw/ui.h"
#include "game/view/common/palette.h"

enum {
    MENU_SOFT_INK = 0x675b8a,
    MENU_LILAC = 0xeee7fb,
    MENU_DEEP_LILAC = 0xd3c8f0,
    MENU_SHADE = 0xb3a5e0,
    MENU_VIOLET = 0x7a63e6,
    MENU_COIN = 0xffd95e,
    MENU_WHITE = 0xffffff,
};

typedef struct {
    DrawList *list;
    float x, y;  // of the origin, in pixels
    float scale; // pixels in a unit
    bool high_contrast;
    float min_text; // in pixels
} Canvas;

// A canvas whose origin is at a place of this one's, and whose units are `zoom` of this one's.
Canvas canvas_at(Canvas canvas, float x, float y, float zoom);

// Colours are 0xRRGGBB.
void canvas_box(Canvas canvas, Rect rect, float radius, uint32_t color);
void canvas_styled_box(Canvas canvas, Rect rect, BoxStyle style);
void canvas_disc(Canvas canvas, float x, float y, float radius, uint32_t color);
void canvas_line(Canvas canvas, float x0, float y0, float x1, float y1, float width,
                 uint32_t color);

// About the origin, clockwise from `from` to `to`, in radians from the right.
void canvas_arc(Canvas canvas, float radius, float from, float to, float width, uint32_t color);

typedef struct {
    float size;
    uint32_t color;
    Align align;
    float max_width;  // the text is fitted to this, unless it is 0
    uint32_t outline; // none if 0
    int max_lines;    // 0 for one
} LabelStyle;

// In pixels.
FittedText canvas_fit_text(Canvas canvas, const char *text, LabelStyle label_style);

// Returns the width.
float canvas_text(Canvas canvas, const char *text, float x, float y, LabelStyle label_style);
