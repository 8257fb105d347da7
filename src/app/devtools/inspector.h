// Names the shape under the pointer and its file, and shows its distance field as contours.
// A zeroed Inspector is ready for use. It must outlast the renderer's last frame.
#pragma once

#include "app/graphics/graphics.h"

enum { MAX_INSPECTED_SHAPES = 64 };

typedef struct {
    bool pointing;
    vec2s pointer;
    Target scratch;
    struct {
        const Shape *of;
        Shape shape;
    } contours[MAX_INSPECTED_SHAPES]; // each shape seen so far, as a shape that draws its field
} Inspector;

// Call between graphics_compose and graphics_draw. Does nothing unless `pointing`.
bool inspector_draw(Inspector *inspector, Graphics *graphics, Error *error);
void inspector_close(Inspector *inspector);
