#include "engine/mesh/facets.h"

#include <cglm/struct.h>

static const float SOFT_EDGE = 1;         // pixels that anti-aliasing may add to a line's radius
static const float MAX_FACE_SLOPE = 2.2f; // of a face that does not hide the lines on its edges
static const float MIN_CREASE_CONTRAST = 0.08f; // a smaller step in light shows no jaggies

typedef struct {
    PosedModel model;
    Extent extent;
    vec2s at;
    FacetKind kind;
    DrawList *list;
} FacetBuilder;

static void measure_mesh(const PlacedMesh *placed, void *context) {
    FacetBuilder *builder = context;
    Projection projection = projection_make(placed, builder->model.camera);
    for (int i = 0; i < placed->mesh->triangle_count; i++) {
        const Triangle *triangle = &placed->mesh->triangles[i];
        if (!projection_faces_viewer(&projection, triangle)) continue;
        for (int number = 0; number < 3; number++) {
            vec3s point = projection_corner(&projection, triangle, number);
            builder->extent.min = glms_vec3_minv(builder->extent.min, point);
            builder->extent.max = glms_vec3_maxv(builder->extent.max, point);
        }
    }
}

// How far a line is moved towards the viewer, so that its own faces do not hide it.
static float depth_bias(float radius) {
    return MAX_FACE_SLOPE * (radius + SOFT_EDGE);
}

float facets_reach(PosedModel model) {
    return model.outline + SOFT_EDGE;
}

Extent facets_measure(PosedModel model) {
    FacetBuilder builder = {
        model, .extent = {glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)}};
    model_walk(model.models, model.pose, measure_mesh, &builder);
    if (builder.extent.min.x == FLT_MAX) builder.extent = (Extent){0}; // every triangle faces away
    float reach = facets_reach(model);
    vec3s margin = {{reach, reach, 2 * depth_bias(model.outline)}};
    return (Extent){glms_vec3_sub(builder.extent.min, margin),
                    glms_vec3_add(builder.extent.max, margin)};
}

// From 0 at the back of the model to 1 at its front. A shadow has one depth all over and its lines
// lie behind that, so the depth test lets no pixel be darkened twice.
static float depth_of(const FacetBuilder *builder, float z, float bias) {
    if (builder->model.pose.material == MATERIAL_SHADOW) return bias > 0 ? 0.1f : 0.2f;
    return (z + bias - builder->extent.min.z) / (builder->extent.max.z - builder->extent.min.z);
}

static vec3s facet_corner(const FacetBuilder *builder, const Projection *projection,
                          const Triangle *triangle, int number, float bias) {
    vec3s point = projection_corner(projection, triangle, number);
    return (vec3s){
        {point.x + builder->at.x, point.y + builder->at.y, depth_of(builder, point.z, bias)}};
}

static Facet face_of(const FacetBuilder *builder, const Projection *projection,
                     const Triangle *triangle) {
    Facet face = {facet_corner(builder, projection, triangle, 0, 0),
                  facet_corner(builder, projection, triangle, 1, 0),
                  facet_corner(builder, projection, triangle, 2, 0),
                  .light = projection_light(projection, triangle),
                  .material = projection->placed->material,
                  .palette = projection->placed->palette,
                  .is_face = true,
                  .is_opaque =
                      material_is_opaque(builder->model.models, projection->placed->material)};
    face.order = face.a.z + face.b.z + face.c.z;
    return face;
}

// An outline where the surface ends or turns away. Between two faces in view, a hairline in their
// mean shade, which the one that is drawn later adds.
static void add_edge(const FacetBuilder *builder, const Projection *projection,
                     const Triangle *triangle, int side, Facet face) {
    Facet line = face;
    const Triangle *other = projection_neighbour(projection, triangle, side);
    bool crease = other != NULL;
    if (crease != (builder->kind == FACET_CREASE)) return;
    if (crease) {
        float other_light = projection_light(projection, other);
        if (other > triangle || fabsf(face.light - other_light) < MIN_CREASE_CONTRAST) return;
        line.order = fmaxf(line.order, face_of(builder, projection, other).order);
        line.light = (face.light + other_light) / 2;
    }
    line.order += 1e-4f;
    line.is_face = false;
    line.is_outline = !crease;
    line.radius = crease ? 0 : builder->model.outline;
    line.a = facet_corner(builder, projection, triangle, side, depth_bias(line.radius));
    line.b = facet_corner(builder, projection, triangle, side + 1, depth_bias(line.radius));
    draw_shape(builder->list, builder->model.models->facets, &line);
}

static void add_mesh(const PlacedMesh *placed, void *context) {
    const FacetBuilder *builder = context;
    Projection projection = projection_make(placed, builder->model.camera);
    for (int i = 0; i < placed->mesh->triangle_count; i++) {
        const Triangle *triangle = &placed->mesh->triangles[i];
        if (!projection_faces_viewer(&projection, triangle)) continue;
        Facet face = face_of(builder, &projection, triangle);
        if (builder->kind == FACET_FACE)
            draw_shape(builder->list, builder->model.models->facets, &face);
        for (int side = 0; side < 3 && builder->kind != FACET_FACE; side++)
            add_edge(builder, &projection, triangle, side, face);
    }
}

void facets_add(DrawList *list, PosedModel model, Extent extent, vec2s at, FacetKind kind) {
    model_walk(model.models, model.pose, add_mesh, &(FacetBuilder){model, extent, at, kind, list});
}

// Shell sort, because qsort may allocate.
static void sort_back_to_front(Facet *facets, int count) {
    for (int gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11)
        for (int i = gap; i < count; i++) {
            Facet moving = facets[i];
            int place = i;
            for (; place >= gap && facets[place - gap].order > moving.order; place -= gap)
                facets[place] = facets[place - gap];
            facets[place] = moving;
        }
}

void facets_add_sorted(DrawList *list, PosedModel model, vec2s at) {
    size_t first = list->bytes.count;
    Extent extent = facets_measure(model);
    for (FacetKind kind = FACET_FACE; kind <= FACET_OUTLINE; kind++)
        facets_add(list, model, extent, at, kind);
    sort_back_to_front((Facet *)(list->bytes.items + first),
                       (int)((list->bytes.count - first) / sizeof(Facet)));
}

void facets_add_line(DrawList *list, const Shape *facets, vec2s from, vec2s to, float radius,
                     uint8_t material) {
    draw_shape(list, facets,
               &(Facet){{{from.x, from.y, 0.5f}},
                        {{to.x, to.y, 0.5f}},
                        .radius = radius,
                        .light = 1,
                        .material = material});
}
