#include "engine/mesh/axonometric.h"

#include <cglm/struct.h>

static const float TURN_DEGREES = 45, TILT_DEGREES = 60;

Axonometric axonometric_make(float tile, vec3s focus, vec2s at) {
    mat4s view = glms_scale_uni(glms_mat4_identity(), tile);
    view = glms_rotate_z(glms_rotate_x(view, glm_rad(TILT_DEGREES)), glm_rad(TURN_DEGREES));
    vec3s offset = glms_mat4_mulv3(view, focus, 0);
    return (Axonometric){tile, view, glms_mat4_inv(view), {{at.x - offset.x, at.y - offset.y}}};
}

vec2s axonometric_ground(const Axonometric *camera, vec2s pixel) {
    vec3s flat = {{pixel.x - camera->origin.x, pixel.y - camera->origin.y, 0}};
    vec3s point = glms_mat4_mulv3(camera->inverse, flat, 0);
    vec3s to_viewer = glms_vec3(camera->inverse.col[2]);
    return glms_vec2(glms_vec3_sub(point, glms_vec3_scale(to_viewer, point.z / to_viewer.z)));
}
