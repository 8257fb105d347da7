#include "engine/mesh/model.h"

#include <cglm/struct.h>

const vec3s SUNLIGHT = {{-0.3f, 0.45f, 0.84f}};

static const vec3s TO_TILE_MIDDLE = {{-0.5f, -0.5f, 0}};
static const float SHADOW_THICKNESS = 0.002f; // not 0, which would leave no front and back

static vec3s hundredths(const int16_t *values) {
    return (vec3s){{values[0] / 100.0f, values[1] / 100.0f, values[2] / 100.0f}};
}

static mat4s posed(mat4s parent, Pose pose) {
    vec3s angles = glms_vec3_scale(hundredths(pose.rotation), glm_rad(100));
    return glms_scale(glms_mat4_mul(parent, glms_euler_zyx(angles)), hundredths(pose.scale));
}

static void walk(const Models *models, int geometry, PlacedMesh placed,
                 void (*visit)(const PlacedMesh *, void *), void *context) {
    if (geometry < models->mesh_count) {
        placed.mesh = &models->meshes[geometry];
        placed.world = glms_translate(placed.world, TO_TILE_MIDDLE);
        visit(&placed, context);
        return;
    }
    Group group = models->groups[geometry - models->mesh_count];
    for (const Member *part = group.parts; part < group.parts + group.count; part++) {
        PlacedMesh child = placed;
        child.world = posed(glms_translate(placed.world, hundredths(part->at)), part->pose);
        if (part->pose.material != MATERIAL_INHERITED && placed.material != MATERIAL_SHADOW)
            child.material = part->pose.material;
        walk(models, part->pose.geometry, child, visit, context);
    }
}

void model_walk(const Models *models, Pose pose, void (*visit)(const PlacedMesh *, void *),
                void *context) {
    mat4s cast = glms_mat4_identity();
    if (pose.material == MATERIAL_SHADOW)
        cast.col[2] =
            (vec4s){{-SUNLIGHT.x / SUNLIGHT.z, -SUNLIGHT.y / SUNLIGHT.z, SHADOW_THICKNESS, 0}};
    PlacedMesh whole = {
        .world = posed(cast, pose), .material = pose.material, .palette = pose.palette};
    walk(models, pose.geometry, whole, visit, context);
}
