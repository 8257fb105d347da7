// The 800x150 strip as published, scaled to fit the frame.
#pragma once

#include "draw/list.h"
#include "scene/shot.h"

enum { ORIGINAL_WIDTH = 800, ORIGINAL_HEIGHT = 150 };

void original_draw(const Shot *shot, DrawList *list);
