#include "engine/mesh/facets.h"

#include <cglm/struct.h>

static const float SOFT_EDGE = 1;           // pixels that anti-aliasing may add to a line's radius
static const float STEEPEST_SLOPE = 2.2f;   // of a face that does not hide the lines on its edges
static const float FAINTEST_CREASE = 0.08f; // a smaller step in light shows no jaggies

typedef struct {
    Subject subject;
    Extent extent;
    vec2s at;
    FacetKind kind;
    DrawList *list;
} Job;

// A solid as the camera sees it.
typedef struct {
    const PlacedMesh *solid;
    mat4s to_screen;
    mat3s to_world_normal;
    vec3s to_viewer; // in the mesh's own space
} Sight;

static Sight sight_of(const PlacedMesh *solid, const Axonometric *camera) {
    mat3s to_mesh = glms_mat3_inv(glms_mat4_pick3(solid->world));
    return (Sight){solid, glms_mat4_mul(camera->view, solid->world), glms_mat3_transpose(to_mesh),
                   glms_mat3_mulv(to_mesh, glms_vec3(camera->inverse.col[2]))};
}

static vec3s corner(const Sight *sight, const Triangle *triangle, int number) {
    return sight->solid->mesh->vertices[triangle->corners[number % 3]];
}

// By its own winding, as parts of a warped face can face different ways.
static bool faces_viewer(const Sight *sight, const Triangle *triangle) {
    vec3s first = corner(sight, triangle, 0);
    vec3s normal = glms_vec3_cross(glms_vec3_sub(corner(sight, triangle, 1), first),
                                   glms_vec3_sub(corner(sight, triangle, 2), first));
    if (glms_vec3_norm2(normal) < 1e-16f) normal = sight->solid->mesh->normals[triangle->face];
    return glms_vec3_dot(normal, sight->to_viewer) > 0;
}

// From 0, turned right away from the sun, to 1.
static float light_on(const Sight *sight, const Triangle *triangle) {
    vec3s normal = sight->solid->mesh->normals[triangle->face];
    normal = glms_vec3_normalize(glms_mat3_mulv(sight->to_world_normal, normal));
    return glms_vec3_dot(normal, SUNLIGHT) / 2 + 0.5f;
}

static void measure_solid(const PlacedMesh *solid, void *context) {
    Job *job = context;
    Sight sight = sight_of(solid, job->subject.camera);
    for (int i = 0; i < solid->mesh->triangle_count; i++) {
        const Triangle *triangle = &solid->mesh->triangles[i];
        if (!faces_viewer(&sight, triangle)) continue;
        for (int number = 0; number < 3; number++) {
            vec3s point = glms_mat4_mulv3(sight.to_screen, corner(&sight, triangle, number), 1);
            job->extent.min = glms_vec3_minv(job->extent.min, point);
            job->extent.max = glms_vec3_maxv(job->extent.max, point);
        }
    }
}

// How far a line comes forward, so that its own faces do not hide it.
static float line_lift(float radius) {
    return STEEPEST_SLOPE * (radius + SOFT_EDGE);
}

float facets_reach(Subject subject) {
    return subject.outline + SOFT_EDGE;
}

Extent facets_measure(Subject subject) {
    Job job = {subject, .extent = {glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)}};
    model_walk(subject.models, subject.pose, measure_solid, &job);
    if (job.extent.min.x == FLT_MAX) job.extent = (Extent){0}; // it has its back to us
    float reach = facets_reach(subject);
    vec3s margin = {{reach, reach, 2 * line_lift(subject.outline)}};
    return (Extent){glms_vec3_sub(job.extent.min, margin), glms_vec3_add(job.extent.max, margin)};
}

// From 0 at the back of the model to 1 at its front. A shadow has one depth all over and its lines
// lie behind that, so the depth test lets no pixel be darkened twice.
static float depth_of(const Job *job, float z, float lift) {
    if (job->subject.pose.material == MATERIAL_SHADOW) return lift > 0 ? 0.1f : 0.2f;
    return (z + lift - job->extent.min.z) / (job->extent.max.z - job->extent.min.z);
}

static vec3s placed_corner(const Job *job, const Sight *sight, const Triangle *triangle, int number,
                           float lift) {
    vec3s point = glms_mat4_mulv3(sight->to_screen, corner(sight, triangle, number), 1);
    return (vec3s){{point.x + job->at.x, point.y + job->at.y, depth_of(job, point.z, lift)}};
}

static Facet face_of(const Job *job, const Sight *sight, const Triangle *triangle) {
    Facet face = {placed_corner(job, sight, triangle, 0, 0),
                  placed_corner(job, sight, triangle, 1, 0),
                  placed_corner(job, sight, triangle, 2, 0),
                  .light = light_on(sight, triangle),
                  .material = sight->solid->material,
                  .palette = sight->solid->palette,
                  .is_face = true};
    face.order = face.a.z + face.b.z + face.c.z;
    return face;
}

// An outline where the surface ends or turns away. Between two faces in view, a hairline in their
// mean shade, which the one that is drawn later adds.
static void add_edge(const Job *job, const Sight *sight, const Triangle *triangle, int side,
                     Facet face) {
    Facet line = face;
    int across = triangle->neighbours[side];
    const Triangle *other = across == NO_NEIGHBOUR ? NULL : &sight->solid->mesh->triangles[across];
    bool crease = other && faces_viewer(sight, other);
    if (crease != (job->kind == FACET_CREASE)) return;
    if (crease) {
        float other_light = light_on(sight, other);
        if (other > triangle || fabsf(face.light - other_light) < FAINTEST_CREASE) return;
        line.order = fmaxf(line.order, face_of(job, sight, other).order);
        line.light = (face.light + other_light) / 2;
    }
    line.order += 1e-4f;
    line.is_face = false;
    line.is_outline = !crease;
    line.radius = crease ? 0 : job->subject.outline;
    line.a = placed_corner(job, sight, triangle, side, line_lift(line.radius));
    line.b = placed_corner(job, sight, triangle, side + 1, line_lift(line.radius));
    draw_shape(job->list, job->subject.models->facets, &line);
}

static void add_solid(const PlacedMesh *solid, void *context) {
    const Job *job = context;
    Sight sight = sight_of(solid, job->subject.camera);
    for (int i = 0; i < solid->mesh->triangle_count; i++) {
        const Triangle *triangle = &solid->mesh->triangles[i];
        if (!faces_viewer(&sight, triangle)) continue;
        Facet face = face_of(job, &sight, triangle);
        if (job->kind == FACET_FACE) draw_shape(job->list, job->subject.models->facets, &face);
        for (int side = 0; side < 3 && job->kind != FACET_FACE; side++)
            add_edge(job, &sight, triangle, side, face);
    }
}

void facets_add(DrawList *list, Subject subject, Extent extent, vec2s at, FacetKind kind) {
    model_walk(subject.models, subject.pose, add_solid, &(Job){subject, extent, at, kind, list});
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

void facets_add_sorted(DrawList *list, Subject subject, vec2s at) {
    size_t first = list->bytes.count;
    Extent extent = facets_measure(subject);
    for (FacetKind kind = FACET_FACE; kind <= FACET_OUTLINE; kind++)
        facets_add(list, subject, extent, at, kind);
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
