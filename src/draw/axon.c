#include "draw/axon.h"

#include <cglm/struct.h>

static const float TURN_DEGREES = 45, TILT_DEGREES = 60;

Axon axon_make(float tile, vec3s focus, vec2s at) {
    mat4s view = glms_scale_uni(glms_mat4_identity(), tile);
    view = glms_rotate_z(glms_rotate_x(view, glm_rad(TILT_DEGREES)), glm_rad(TURN_DEGREES));
    vec3s offset = glms_mat4_mulv3(view, focus, 0);
    return (Axon){tile, view, glms_mat4_inv(view), {{at.x - offset.x, at.y - offset.y}}};
}

vec3s axon_project(const Axon *axon, vec3s point) {
    vec3s turned = glms_mat4_mulv3(axon->view, point, 0);
    return (vec3s){{turned.x + axon->origin.x, turned.y + axon->origin.y, turned.z}};
}

vec2s axon_ground(const Axon *axon, vec2s pixel) {
    vec3s flat = {{pixel.x - axon->origin.x, pixel.y - axon->origin.y, 0}};
    vec3s point = glms_mat4_mulv3(axon->inverse, flat, 0);
    vec3s sight = glms_vec3(axon->inverse.col[2]);
    return glms_vec2(glms_vec3_sub(point, glms_vec3_scale(sight, point.z / sight.z)));
}
