// Turns a model into facets: the triangles that face the camera, and lines along
// their edges. The lines are the outlines, and also all of the anti-aliasing.
#pragma once

#include "engine/draw/list.h"
#include "engine/mesh/projection.h"

// In pixels from the model's origin, outlines included; z is towards the viewer.
typedef struct {
    vec3s min, max;
} Extent;

// In the order in which they are best drawn.
typedef enum { FACET_FACE, FACET_CREASE, FACET_OUTLINE } FacetKind;

// See shaders/engine/facet.vert.
typedef struct {
    vec3s a, b, c;
    float radius, light;
    int material, palette;
    bool is_face, is_outline, is_opaque;
    float order; // from the back
} Facet;

// `materials` is a GLSL file that defines
//     vec4 material_color(int material, int palette, float light, bool outline)
//     float outline_width(int material)    // as a share of the widest
#define FACET_SHAPE(materials)                                                                     \
    {                                                                                              \
        .params = PARAMS(Facet, a, b, c, radius, light, material, palette, is_face, is_outline,    \
                         is_opaque),                                                               \
        .vertex = {materials, "engine/facet.vert"}, .fragment = {                                  \
            "engine/facet.frag"                                                                    \
        }                                                                                          \
    }

// How far lines can stand out beyond the mesh, in pixels.
float facets_reach(PosedModel model);

Extent facets_measure(PosedModel model);

// For a target with a depth buffer, in no order. The model's origin goes to the pixel `at`.
void facets_add(DrawList *list, PosedModel model, Extent extent, vec2s at, FacetKind kind);

// For a target with none: all kinds together, back to front.
void facets_add_sorted(DrawList *list, PosedModel model, vec2s at);

// A line on its own, `radius` pixels to each side.
void facets_add_line(DrawList *list, const Shape *facets, vec2s from, vec2s to, float radius,
                     uint8_t material);
