#include "engine/mesh/silhouette.h"

#include <cglm/struct.h>

enum { PIXELS_WORTH_A_QUAD = 600 };

typedef struct {
    mat4s view;
    PixelBox box;
    float reach; // of an outline beyond its edge
    int slice_height;
    vec2s sides[MAX_STRIPS]; // the least and most x in each slice
} Slicer;

static void add_edge(Slicer *slicer, vec2s upper, vec2s lower) {
    float height = (float)slicer->slice_height, drop = lower.y - upper.y;
    int first = (int)fmaxf((upper.y - slicer->reach) / height, 0);
    int last = (int)fminf((lower.y + slicer->reach) / height, MAX_STRIPS - 1);
    for (int i = first; i <= last; i++) {
        float above = i * height - slicer->reach, below = (i + 1) * height + slicer->reach;
        float from =
            above > upper.y ? glm_lerp(upper.x, lower.x, (above - upper.y) / drop) : upper.x;
        float to = below < lower.y ? glm_lerp(upper.x, lower.x, (below - upper.y) / drop) : lower.x;
        slicer->sides[i].x = glm_min(slicer->sides[i].x, glm_min(from, to));
        slicer->sides[i].y = glm_max(slicer->sides[i].y, glm_max(from, to));
    }
}

static void add_solid(const PlacedMesh *solid, void *context) {
    Slicer *slicer = context;
    mat4s to_screen = glms_mat4_mul(slicer->view, solid->world);
    for (int i = 0; i < solid->mesh->triangle_count; i++) {
        vec2s corners[3];
        for (int k = 0; k < 3; k++) {
            vec3s vertex = solid->mesh->vertices[solid->mesh->triangles[i].corners[k]];
            vec3s point = glms_mat4_mulv3(to_screen, vertex, 1);
            corners[k] = (vec2s){{point.x - slicer->box.x, point.y - slicer->box.y}};
        }
        for (int k = 0; k < 3; k++) {
            vec2s a = corners[k], b = corners[(k + 1) % 3];
            add_edge(slicer, a.y < b.y ? a : b, a.y < b.y ? b : a);
        }
    }
}

static SpriteStrip slice(const Slicer *slicer, int number) {
    float width = (float)slicer->box.width, top = (float)(number * slicer->slice_height);
    return (SpriteStrip){
        (int16_t)glm_clamp(floorf(slicer->sides[number].x - slicer->reach), 0, width), (int16_t)top,
        (int16_t)glm_clamp(ceilf(slicer->sides[number].y + slicer->reach), 0, width),
        (int16_t)fminf(top + slicer->slice_height, (float)slicer->box.height)};
}

static int area(SpriteStrip strip) {
    return (strip.right - strip.left) * (strip.bottom - strip.top);
}

static SpriteStrip joined(SpriteStrip upper, SpriteStrip lower) {
    return (SpriteStrip){upper.left < lower.left ? upper.left : lower.left, upper.top,
                         upper.right > lower.right ? upper.right : lower.right, lower.bottom};
}

Silhouette silhouette_of(Subject subject, PixelBox box, int zoom) {
    Slicer slicer = {subject.camera->view, box, facets_reach(subject),
                     .slice_height = (box.height + MAX_STRIPS - 1) / MAX_STRIPS};
    for (int i = 0; i < MAX_STRIPS; i++)
        slicer.sides[i] = (vec2s){{FLT_MAX, -FLT_MAX}};
    model_walk(subject.models, subject.pose, add_solid, &slicer);

    Silhouette silhouette = {0};
    for (int i = 0; i * slicer.slice_height < box.height; i++) {
        SpriteStrip next = slice(&slicer, i), *last = silhouette.strips + silhouette.count;
        if (next.left >= next.right) continue;
        if (silhouette.count > 0 && area(joined(last[-1], next)) - area(last[-1]) - area(next) <
                                        PIXELS_WORTH_A_QUAD / zoom / zoom)
            last[-1] = joined(last[-1], next);
        else
            silhouette.strips[silhouette.count++] = next;
    }
    return silhouette;
}
