#include "game/view/diorama/mesh_view.h"

#include "engine/draw/text.h"
#include "game/view/common/frame_uniforms.h"
#include "game/view/common/palette.h"
#include "game/view/diorama/props.h"

#include <cglm/struct.h>
#include <stdio.h>

enum { NOON = 2 };
static const float FILL = 0.8f;              // of the frame's shorter side
static const float FURTHEST_PIXEL = 1000000; // limits the zoom on a tiny, distant mesh

static void take_transform(const PlacedMesh *solid, void *world) {
    *(mat4s *)world = solid->world;
}

// Each bit of `number` chooses one axis's side.
static vec3s box_corner(const Mesh *mesh, mat4s world, const Axonometric *camera, int number) {
    vec3s corner = mesh->min;
    for (int axis = 0; axis < 3; axis++)
        if (number >> axis & 1) corner.raw[axis] = mesh->max.raw[axis];
    return axonometric_project(camera, glms_mat4_mulv3(world, corner, 1));
}

// The three edges that meet at the furthest corner are behind the mesh, and the rest in front.
static void draw_box_edges(DrawList *list, const Mesh *mesh, mat4s world, SpriteParams params,
                           bool behind) {
    vec3s corners[8];
    int furthest = 0;
    for (int i = 0; i < 8; i++) {
        corners[i] = box_corner(mesh, world, &params.camera, i);
        if (corners[i].z < corners[furthest].z) furthest = i;
    }
    for (int from = 0; from < 8; from++)
        for (int bit = 1; bit < 8; bit *= 2) {
            int to = from | bit;
            if (to == from || (from == furthest || to == furthest) != behind) continue;
            facets_add_line(list, &PROP_FACETS, glms_vec2(corners[from]), glms_vec2(corners[to]),
                            params.outline * (behind ? 0.35f : 0.5f), MATERIAL_VIOLET);
        }
}

static void draw_statistics(DrawList *list, const Mesh *mesh) {
    float size = fminf(list->height / 40, list->width / 42);
    TextStyle style = {size, color_hex(UI_INK), .align = ALIGN_CENTER};
    char line[200];
    snprintf(line, sizeof line, "vertices %d · faces %d · triangles %d", mesh->vertex_count,
             mesh->face_count, mesh->triangle_count);
    draw_text(list, line, list->width / 2, 1.6f * size, style);
    snprintf(line, sizeof line, "x %g to %g · y %g to %g · z %g to %g", mesh->min.x, mesh->max.x,
             mesh->min.y, mesh->max.y, mesh->min.z, mesh->max.z);
    draw_text(list, line, list->width / 2, list->height - 1.6f * size, style);
}

void mesh_view_draw(DrawList *list, Sprites *sprites, Turn turn, int width, int height) {
    frame_begin(list, (FrameUniforms){{{(float)width, (float)height}}, .scale = 1, .motion = 1});
    const Mesh *mesh = &sprites->models->meshes[0];
    Pose pose = prop(0, MATERIAL_LEAF, NOON, 100, (int)lroundf(fmodf(turn.around, 360)));
    pose.rotation[0] = (int16_t)lroundf(fmodf(turn.over, 360));
    mat4s world;
    model_walk(sprites->models, pose, take_transform, &world);

    float side = fminf(list->width, list->height);
    vec3s middle = glms_vec3_center(mesh->min, mesh->max);
    float diagonal = glms_vec3_distance(mesh->min, mesh->max);
    float tile = fminf(FILL * side / fmaxf(diagonal, FLT_EPSILON),
                       FURTHEST_PIXEL / (glms_vec3_norm(middle) + 1));
    Axonometric camera = axonometric_make(tile, glms_mat4_mulv3(world, middle, 1),
                                          (vec2s){{list->width / 2, list->height / 2}});
    SpriteParams params = {camera, fmaxf(1, side / 420), .atlas_width = 1.2f * side};

    list->background = color_hex(UI_CREAM);
    draw_box_edges(list, mesh, world, params, true);
    sprites_begin(sprites, list, params);
    sprites_draw(sprites, pose, (vec3s){0});
    sprites_end(sprites); // the atlas is larger than the one sprite, so this cannot fail
    draw_box_edges(list, mesh, world, params, false);
    draw_statistics(list, mesh);
}
