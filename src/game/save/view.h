// The ways of looking at the game.
#pragma once

#include <stdbool.h>

typedef enum { VIEW_ORIGINAL, VIEW_SIDE, VIEW_DIORAMA, VIEW_COUNT } View;

// In lower case, as in options and files.
const char *view_name(View view);
bool view_named(const char *name, View *view);
