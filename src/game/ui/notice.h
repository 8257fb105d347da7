// A line of light text on a dark pill, which is legible over any picture.
#pragma once

#include "game/ui/widgets/canvas.h"

// Centred on the canvas's origin.
void notice_pill(Canvas canvas, const char *text, uint32_t color);

// Centred just above `bottom`, and shrunk to fit. Draws nothing for "".
void notice_draw(DrawList *list, const char *text, bool is_error, float bottom);
