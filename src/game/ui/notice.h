// A line of light text on a dark pill, which is legible over any picture.
#pragma once

#include "game/ui/widgets/canvas.h"

// Centred on the origin; further lines go above. `max_width` is as in a LabelStyle.
void notice_pill(Canvas canvas, const char *text, uint32_t color, float max_width);

// Centred just above `bottom`, and fitted to the frame. Draws nothing for "".
void notice_draw(DrawList *list, const char *text, bool is_error, float bottom);
