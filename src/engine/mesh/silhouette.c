#include "engine/mesh/silhouette.h"

#include <cglm/struct.h>
#include <string.h>

enum { MIN_SHIFT = 2 }; // finer steps save few pixels, and cost cache misses

// In pixels from the left of the box.
typedef struct {
    int16_t left, right;
} Span;

static const Span NOTHING = {INT16_MAX, 0};

// A row of the sprite's pixels.
typedef struct {
    Span touched, opaque;
    Span crossed; // by the outline of the mesh in hand, at the pixels' centres
    int crossings;
} Row;

typedef struct {
    PosedModel model;
    PixelBox box;
    Row rows[MAX_ATLAS_SIDE];
} Tracer;

static Span span_union(Span a, Span b) {
    return (Span){a.left < b.left ? a.left : b.left, a.right > b.right ? a.right : b.right};
}

static Span span_intersection(Span a, Span b) {
    return (Span){a.left > b.left ? a.left : b.left, a.right < b.right ? a.right : b.right};
}

// The pixels that hold a and b, which are not negative, and those between.
static Span span_around(float a, float b) {
    return (Span){(int16_t)glm_min(a, b), (int16_t)(glm_max(a, b) + 1)};
}

static float x_at(vec2s upper, vec2s lower, float y) {
    if (y <= upper.y || y >= lower.y) return y <= upper.y ? upper.x : lower.x;
    return glm_lerp(upper.x, lower.x, (y - upper.y) / (lower.y - upper.y));
}

static void trace_edge(Tracer *tracer, vec2s upper, vec2s lower) {
    for (int y = (int)glm_max(upper.y, 0); y <= (int)lower.y && y < tracer->box.height; y++) {
        Row *row = &tracer->rows[y];
        float top = (float)y, middle = top + 0.5f;
        float below = top + 1 < lower.y ? x_at(upper, lower, top + 1) : lower.x;
        row->touched = span_union(row->touched, span_around(x_at(upper, lower, top), below));
        if (middle < upper.y || middle >= lower.y) continue;
        float x = x_at(upper, lower, middle);
        row->crossed = span_union(row->crossed, span_around(x, x));
        row->crossings++;
    }
}

static vec2s corner_in_box(const Tracer *tracer, const Projection *projection,
                           const Triangle *triangle, int corner) {
    vec3s point = projection_corner(projection, triangle, corner);
    return (vec2s){{point.x - (float)tracer->box.x, point.y - (float)tracer->box.y}};
}

// Whether the surface goes on beyond a side. A neighbour that is wound the wrong way is folded
// back.
static bool is_inner_side(const Projection *projection, const Triangle *triangle, int side) {
    const Triangle *other = projection_neighbour(projection, triangle, side);
    const vec3s *vertices = projection->placed->mesh->vertices;
    for (int i = 0; other && i < 3; i++)
        if (glms_vec3_eqv(vertices[other->corners[i]], vertices[triangle->corners[(side + 1) % 3]]))
            return glms_vec3_eqv(vertices[other->corners[(i + 1) % 3]],
                                 vertices[triangle->corners[side]]);
    return false;
}

// A row that crosses a mesh's outline just twice is covered in between. The row keeps one opaque
// span: both together if they overlap, or else the wider.
static void finish_row(Row *row, bool is_opaque) {
    Span inside = {(int16_t)(row->crossed.left + 1), (int16_t)(row->crossed.right - 1)};
    if (is_opaque && row->crossings == 2) {
        Span both = span_intersection(inside, row->opaque);
        if (both.left <= both.right)
            row->opaque = span_union(inside, row->opaque);
        else if (inside.right - inside.left > row->opaque.right - row->opaque.left)
            row->opaque = inside;
    }
    row->crossed = NOTHING;
    row->crossings = 0;
}

static void trace_mesh(const PlacedMesh *placed, void *context) {
    Tracer *tracer = context;
    Projection projection = projection_make(placed, tracer->model.camera);
    for (int i = 0; i < placed->mesh->triangle_count; i++) {
        const Triangle *triangle = &placed->mesh->triangles[i];
        if (!projection_faces_viewer(&projection, triangle)) continue;
        for (int side = 0; side < 3; side++) {
            if (is_inner_side(&projection, triangle, side)) continue;
            vec2s a = corner_in_box(tracer, &projection, triangle, side),
                  b = corner_in_box(tracer, &projection, triangle, side + 1);
            trace_edge(tracer, a.y < b.y ? a : b, a.y < b.y ? b : a);
        }
    }
    for (int y = 0; y < tracer->box.height; y++)
        finish_row(&tracer->rows[y], material_is_opaque(tracer->model.models, placed->material));
}

static uint16_t magnified(int x, const Tracer *tracer, int zoom) {
    return (uint16_t)glm_min(glm_clamp((float)x, 0, (float)tracer->box.width) * (float)zoom,
                             UINT16_MAX);
}

// For rows `first` to `last`. Lines reach beyond the outline, and one more row each way allows for
// how the GPU rounds corners.
static BandSpans band_spans(const Tracer *tracer, int first, int last, int zoom) {
    int reach = (int)ceilf(facets_reach(tracer->model));
    Span touched = NOTHING, opaque = {0, INT16_MAX};
    for (int y = first - reach; y <= last + reach; y++) {
        Row row = y >= 0 && y < tracer->box.height ? tracer->rows[y] : (Row){NOTHING, NOTHING};
        touched = span_union(touched, row.touched);
        if (y >= first - 1 && y <= last + 1) opaque = span_intersection(opaque, row.opaque);
    }
    return (BandSpans){magnified(touched.left - reach, tracer, zoom),
                       magnified(touched.right + reach, tracer, zoom),
                       magnified(opaque.left, tracer, zoom), magnified(opaque.right, tracer, zoom)};
}

void silhouette_trace(Silhouette *silhouette, PosedModel model, PixelBox box, int zoom) {
    Tracer tracer;
    tracer.model = model;
    tracer.box = box;
    for (int y = 0; y < box.height; y++)
        tracer.rows[y] = (Row){NOTHING, NOTHING, NOTHING};
    model_walk(model.models, model.pose, trace_mesh, &tracer);

    int last_bottom = box.height * zoom + BAND_HEIGHT - 2, shift = MIN_SHIFT;
    while (last_bottom >> shift >= MAX_SILHOUETTE_BANDS)
        shift++;
    silhouette->shift = shift;
    for (int i = 0; i <= last_bottom >> shift; i++) {
        int top = (i << shift) - (BAND_HEIGHT - 1), bottom = ((i + 1) << shift) - 1;
        silhouette->bands[i] = band_spans(&tracer, top < 0 ? -1 : top / zoom, bottom / zoom, zoom);
    }
}
