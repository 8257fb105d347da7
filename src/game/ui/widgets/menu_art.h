// The menus' ornaments. Each is drawn about the canvas's origin.
#pragma once

#include "game/run/medal.h"
#include "game/ui/widgets/canvas.h"

// Where an eye looks, each way from -1 to 1, and how far its lid is down, from 0 to 1.
typedef struct {
    float x, y, lid;
} Gaze;

// About 560 units wide and 170 high. The letters bob with `seconds`.
void art_logo(Canvas canvas, Gaze gaze, float seconds);

// A rainbow and clouds that stand on the origin, 84 high; the eye peeps from under them.
void art_crest(Canvas canvas, Gaze gaze);

// These reach 30 units from the origin.
void art_mode(Canvas canvas, Mode mode);
void art_medal(Canvas canvas, Medal medal);

// Bursts out in the first seconds, and is gone after ART_CONFETTI_SECONDS. It falls behind a panel
// that hangs from the origin and reaches `hidden` to each side.
enum { ART_CONFETTI_SECONDS = 3 };
void art_confetti(Canvas canvas, float seconds, float hidden);
