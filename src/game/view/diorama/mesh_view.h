// One mesh, as large as fits, with its bounding box and its statistics.
#pragma once

#include "engine/mesh/sprites.h"

// In degrees.
typedef struct {
    float around, over;
} Turn;

// Begins `list`, and shows the first of the sprites' meshes.
void mesh_view_draw(DrawList *list, Sprites *sprites, Turn turn, int width, int height);
