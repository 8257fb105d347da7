// The ways of looking at the game.
#pragma once

#include "game/sim/rules.h"

typedef enum { VIEW_ORIGINAL, VIEW_SIDE, VIEW_DIORAMA, VIEW_COUNT } View;

// The original view shows too little of a course to play it, so modes other than Classic get the
// side view in its place.
static inline View view_for_mode(View view, Mode mode) {
    return view == VIEW_ORIGINAL && mode != MODE_CLASSIC ? VIEW_SIDE : view;
}

// In lower case, as in options and files.
const char *view_name(View view);
bool view_named(const char *name, View *view);
