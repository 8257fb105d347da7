// The axonometric camera. The world is measured in tiles with z up; the screen in pixels with y
// down and z towards the viewer. On screen the world's x runs down to the right, and y down to the
// left.
#pragma once

#include <cglm/types-struct.h>

typedef struct {
    float tile;          // pixels that one tile would span if seen square on
    mat4s view, inverse; // turn and scale only
    vec2s origin;        // where the world's origin is on screen
} Axonometric;

// A camera that shows the point `focus` at the pixel `at`, give or take half a pixel.
Axonometric axonometric_make(float tile, vec3s focus, vec2s at);

vec3s axonometric_project(const Axonometric *camera, vec3s point);

// The point on the ground, where z is 0, that a pixel shows.
vec2s axonometric_ground(const Axonometric *camera, vec2s pixel);
