// The HUD's shapes and lettering. Sizes are in units, and places in pixels.
#pragma once

#include "engine/draw/text_fit.h"
#include "engine/draw/ui.h"
#include "game/view/common/frame_input.h"
#include "game/view/common/palette.h"

typedef struct {
    DrawList *list;
    const FrameInput *frame;
    float unit; // a hundredth of a 16:9 frame's height
    double now; // in seconds of the run
} HudCanvas;

float hud_unit(const DrawList *list);

// In pixels, and no smaller than can be read.
float hud_text_size(const HudCanvas *canvas, float size);

// Outlined, which is enough for large text.
void hud_label(const HudCanvas *canvas, const char *text, float x, float y, float size, Align align,
               Color color);

void hud_pill(const HudCanvas *canvas, Rect rect, Color color);
void hud_disc(const HudCanvas *canvas, float x, float y, float radius, Color color);

typedef struct {
    float size;
    Align align;
    float max_width; // in pixels; the text shrinks to fit, or wraps upwards
    float opacity;
} PlateStyle;

// Text on a dark plate, which reads over any scenery. Returns the plate.
Rect hud_plate(const HudCanvas *canvas, const char *text, float x, float y, PlateStyle style);
