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

// Where a point is on screen, measured from the world's origin.
static inline vec3s axonometric_turn(const Axonometric *camera, vec3s point) {
    const vec4s *axes = camera->view.col;
    return (vec3s){{axes[0].x * point.x + axes[1].x * point.y + axes[2].x * point.z,
                    axes[0].y * point.x + axes[1].y * point.y + axes[2].y * point.z,
                    axes[0].z * point.x + axes[1].z * point.y + axes[2].z * point.z}};
}

static inline vec3s axonometric_project(const Axonometric *camera, vec3s point) {
    vec3s turned = axonometric_turn(camera, point);
    return (vec3s){{turned.x + camera->origin.x, turned.y + camera->origin.y, turned.z}};
}

// The point on the ground, where z is 0, that a pixel shows.
vec2s axonometric_ground(const Axonometric *camera, vec2s pixel);
