#include "engine/mesh/sprites.h"

#include "engine/draw/ui.h"

#include <cglm/struct.h>

// A little over a half, so that rounding errors cannot tip a sprite that stands on half a pixel.
static const float ROUNDING = 0.507f;

// A user's mesh can be too large for the atlas and be drawn a thousand times. It must not hang the
// program.
enum { MAX_LIVE_FACETS = 100000 };

const Shape SPRITE_SHAPE = {.params = PARAMS(SpriteQuad, rect, corner, texel_step),
                            .vertex = {"engine/sprite.vert"},
                            .fragment = {"engine/sprite.frag"}};

static Subject subject_of(const Sprites *sprites, Pose pose, const Axonometric *camera) {
    float outline = sprites->params.outline * camera->tile / sprites->params.camera.tile;
    return (Subject){sprites->models, pose, camera, outline};
}

void sprites_begin(Sprites *sprites, DrawList *list, SpriteParams params) {
    int zoom = (int)ceilf(params.atlas_width / MAX_ATLAS_SIDE);
    int cell_height = (int)ceilf(params.atlas_width / (float)(zoom * ATLAS_COLUMNS * 2));
    bool never_baked = sprites->bake_count > 0;
    if (never_baked || params.camera.tile != sprites->params.camera.tile ||
        params.outline != sprites->params.outline || cell_height != sprites->atlas.cell_height ||
        params.style != sprites->params.style)
        atlas_reset(&sprites->atlas, 2 * cell_height, cell_height);
    atlas_next_frame(&sprites->atlas);
    sprites->params = params;
    sprites->bake_camera =
        axonometric_make(params.camera.tile / (float)zoom, (vec3s){0}, (vec2s){0});
    sprites->zoom = zoom;
    sprites->list = list;
    sprites->bake_count = 0;
    sprites->spilled = false;
    sprites->too_large = NULL;
    draw_list_begin(&sprites->facets, ATLAS_COLUMNS * 2 * cell_height, ATLAS_ROWS * cell_height);
    for (size_t i = 0; i < list->uniforms.count; i++)
        sprites->facets.overflowed |=
            !array_push(&sprites->facets.uniforms, list->uniforms.items[i]);
}

static void add_wipes(Sprites *sprites) {
    for (int i = 0; i < sprites->bake_count; i++) {
        PixelBox place = atlas_place(&sprites->atlas, sprites->bakes[i].sprite);
        Rect rect = {place.x, place.y, place.x + place.width, place.y + place.height};
        draw_fill(&sprites->facets, rect, (Color){0});
    }
}

static void add_facets(Sprites *sprites, FacetKind kind) {
    for (const Bake *bake = sprites->bakes; bake < sprites->bakes + sprites->bake_count; bake++) {
        PixelBox place = atlas_place(&sprites->atlas, bake->sprite), box = bake->sprite->box;
        facets_add(&sprites->facets, subject_of(sprites, bake->sprite->key, &sprites->bake_camera),
                   bake->extent, (vec2s){{place.x - box.x, place.y - box.y}}, kind);
    }
}

bool sprites_end(Sprites *sprites) {
    bool try_again = sprites->spilled && !sprites->spilled_before;
    sprites->spilled_before = sprites->spilled;
    if (try_again) {
        sprites_forget(sprites);
        return false;
    }
    // Lines are tested against the faces' depths but leave none, so that their soft ends can
    // overlap.
    sprites->facets.mode = DRAW_REPLACE;
    add_wipes(sprites);
    sprites->facets.mode = DRAW_DEPTH_WRITE;
    add_facets(sprites, FACET_FACE);
    sprites->facets.mode = DRAW_DEPTH_TEST;
    add_facets(sprites, FACET_CREASE);
    add_facets(sprites, FACET_OUTLINE);
    return true;
}

typedef struct {
    const Mesh *mesh;
    float size;
} Largest;

// By its extent and its triangles, as either can be too much.
static void keep_largest(const PlacedMesh *placed, void *context) {
    Largest *largest = context;
    const Mesh *mesh = placed->mesh;
    float size = glms_vec3_distance(mesh->min, mesh->max) * (float)mesh->triangle_count;
    if (size >= largest->size) *largest = (Largest){mesh, size};
}

static void note_too_large(Sprites *sprites, Pose pose) {
    Largest largest = {0};
    model_walk(sprites->models, pose, keep_largest, &largest);
    if (!sprites->too_large) sprites->too_large = largest.mesh;
}

static const Sprite *bake(Sprites *sprites, Pose pose) {
    Subject subject = subject_of(sprites, pose, &sprites->bake_camera);
    Extent extent = facets_measure(subject);
    int left = (int)floorf(extent.min.x), top = (int)floorf(extent.min.y);
    PixelBox box = {left, top, (int)ceilf(extent.max.x) - left, (int)ceilf(extent.max.y) - top};
    const Sprite *sprite = atlas_add(&sprites->atlas, pose, box);
    if (box.width > sprites->facets.width || box.height > sprites->facets.height)
        note_too_large(sprites, pose);
    if (!sprite) return NULL;
    sprites->bakes[sprites->bake_count++] = (Bake){sprite, extent};
    sprites->silhouettes[sprite - sprites->atlas.sprites] =
        silhouette_of(subject, box, sprites->zoom);
    return sprite;
}

// A texel lands on a pixel, so nothing is blurred and no neighbour is sampled. The camera and the
// sprite are rounded apart, so that the whole world moves by a pixel at the same moment.
static vec2s whole_pixel(const Axonometric *camera, vec3s at) {
    vec3s offset = glms_mat4_mulv3(camera->view, at, 0);
    return (vec2s){{roundf(camera->origin.x) + floorf(offset.x + ROUNDING),
                    roundf(camera->origin.y) + floorf(offset.y + ROUNDING)}};
}

static void draw_strips(Sprites *sprites, const Sprite *sprite, vec2s origin) {
    const Silhouette *silhouette = &sprites->silhouettes[sprite - sprites->atlas.sprites];
    const DrawList *frame = sprites->list, *atlas = &sprites->facets;
    PixelBox place = atlas_place(&sprites->atlas, sprite);
    float zoom = (float)sprites->zoom;
    float x = origin.x + sprite->box.x * zoom, y = origin.y + sprite->box.y * zoom;
    for (int i = 0; i < silhouette->count; i++) {
        SpriteStrip strip = silhouette->strips[i];
        Rect rect = {x + strip.left * zoom, y + strip.top * zoom, x + strip.right * zoom,
                     y + strip.bottom * zoom};
        if (rect.right <= 0 || rect.bottom <= 0 || rect.left >= frame->width ||
            rect.top >= frame->height)
            continue;
        draw_shape(sprites->list, &SPRITE_SHAPE,
                   &(SpriteQuad){rect,
                                 {{(place.x + strip.left) / atlas->width,
                                   1 - (place.y + strip.top) / atlas->height}},
                                 {{1 / (zoom * atlas->width), -1 / (zoom * atlas->height)}}});
    }
}

void sprites_draw(Sprites *sprites, Pose pose, vec3s at) {
    const Sprite *sprite = atlas_find(&sprites->atlas, pose);
    if (!sprite && sprites->list->count > MAX_LIVE_FACETS) return;
    if (!sprite) sprite = bake(sprites, pose);
    if (!sprite) {
        sprites->spilled = true;
        sprites_draw_live(sprites, pose, at);
        if (sprites->list->count > MAX_LIVE_FACETS) note_too_large(sprites, pose);
        return;
    }
    draw_strips(sprites, sprite, whole_pixel(&sprites->params.camera, at));
}

void sprites_draw_live(Sprites *sprites, Pose pose, vec3s at) {
    const Axonometric *camera = &sprites->params.camera;
    facets_add_sorted(sprites->list, subject_of(sprites, pose, camera), whole_pixel(camera, at));
}

void sprites_forget(Sprites *sprites) {
    sprites->params.camera.tile = 0; // no frame has this resolution
}

void sprites_free(Sprites *sprites) {
    draw_list_free(&sprites->facets);
}
