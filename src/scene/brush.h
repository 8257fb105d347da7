// Draws the menus' shapes in units of their own, which a Brush maps to pixels.
#pragma once

#include "draw/text.h"
#include "draw/ui.h"
#include "scene/palette.h"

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
} Brush;

// A brush whose origin is at a place of this one's, and whose units are `zoom` of this one's.
Brush brush_at(Brush brush, float x, float y, float zoom);

// Colours are 0xRRGGBB.
void brush_box(Brush brush, Rect rect, float radius, uint32_t color);
void brush_styled_box(Brush brush, Rect rect, BoxStyle style);
void brush_disc(Brush brush, float x, float y, float radius, uint32_t color);
void brush_line(Brush brush, float x0, float y0, float x1, float y1, float width, uint32_t color);

// About the origin, clockwise from `from` to `to`, in radians from the right.
void brush_arc(Brush brush, float radius, float from, float to, float width, uint32_t color);

typedef struct {
    float size;
    uint32_t color;
    Align align;
    float width_most; // the text shrinks to fit, unless this is 0
    uint32_t outline; // none if 0
} Lettering;

// Returns the width.
float brush_text(Brush brush, const char *text, float x, float y, Lettering lettering);
