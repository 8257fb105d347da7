// The diorama view: the same run, as a model seen through the axonometric camera. A Diorama is
// plain data, and a zeroed one is ready for use.
#pragma once

#include "draw/sprites.h"
#include "scene/lawn.h"
#include "scene/shot.h"

typedef struct {
    Lawn lawn;
    int mown; // tufts, in the last tick
    bool following;
    Point focus, last_focus; // in the rules' world
    double ground;           // the y at which the eye last stood
} Diorama;

// Call after each step, whichever view is showing.
void diorama_tick(Diorama *diorama, const Run *run);

// The list must be begun and empty.
void diorama_draw(const Diorama *diorama, const Shot *shot, Sprites *sprites, DrawList *list);
