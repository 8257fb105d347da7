#include "engine/mesh/sprites.h"

#include "engine/draw/ui.h"

#include <cglm/struct.h>

// A little over a half, so that rounding errors cannot tip a sprite that stands on half a pixel.
static const float ROUNDING = 0.507f;

// A user's mesh can be too large for the atlas and be drawn a thousand times. It must not hang the
// program.
enum { MAX_LIVE_FACETS = 100000 };

static PosedModel posed_model(const Sprites *sprites, Pose pose, const Axonometric *camera) {
    float outline = sprites->params.outline * camera->tile / sprites->params.camera.tile;
    return (PosedModel){sprites->models, pose, camera, outline};
}

void sprites_begin(Sprites *sprites, DrawList *list, SpriteParams params) {
    int zoom = (int)ceilf(params.atlas_width / MAX_ATLAS_SIDE);
    int cell_height = (int)ceilf(params.atlas_width / (float)(zoom * ATLAS_COLUMNS * 2));
    bool never_baked = sprites->bake_count > 0;
    if (never_baked || params.camera.tile != sprites->params.camera.tile ||
        params.outline != sprites->params.outline || cell_height != sprites->atlas.cell_height ||
        zoom != sprites->zoom || params.style != sprites->params.style)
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
    sprites->origin = (vec2s){{roundf(params.camera.origin.x), roundf(params.camera.origin.y)}};
    sprites->texel_step = (vec2s){
        {1 / ((float)zoom * sprites->facets.width), -1 / ((float)zoom * sprites->facets.height)}};
    list->overflowed |= !array_reserve(&sprites->silhouettes, MAX_ATLAS_SPRITES);
    list->silhouettes = sprites->silhouettes.items;
    for (size_t i = 0; i < list->uniforms.count; i++)
        sprites->facets.overflowed |=
            !array_push(&sprites->facets.uniforms, list->uniforms.items[i]);
}

static void add_clears(Sprites *sprites) {
    for (int i = 0; i < sprites->bake_count; i++) {
        PixelBox place = atlas_place(&sprites->atlas, sprites->bakes[i].sprite);
        Rect rect = {place.x, place.y, place.x + place.width, place.y + place.height};
        draw_fill(&sprites->facets, rect, (Color){0});
    }
}

static void add_facets(Sprites *sprites, FacetKind kind) {
    for (const Bake *bake = sprites->bakes; bake < sprites->bakes + sprites->bake_count; bake++) {
        PixelBox place = atlas_place(&sprites->atlas, bake->sprite), box = bake->sprite->box;
        facets_add(&sprites->facets, posed_model(sprites, bake->sprite->key, &sprites->bake_camera),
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
    sprites->facets.mode = DRAW_DEPTH_RESET;
    add_clears(sprites);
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
    PosedModel model = posed_model(sprites, pose, &sprites->bake_camera);
    Extent extent = facets_measure(model);
    int left = (int)floorf(extent.min.x), top = (int)floorf(extent.min.y);
    PixelBox box = {left, top, (int)ceilf(extent.max.x) - left, (int)ceilf(extent.max.y) - top};
    const Sprite *sprite = atlas_add(&sprites->atlas, pose, box);
    if (box.width > sprites->facets.width || box.height > sprites->facets.height)
        note_too_large(sprites, pose);
    if (!sprite) return NULL;
    sprites->bakes[sprites->bake_count++] = (Bake){sprite, extent};
    silhouette_trace(&sprites->silhouettes.items[sprite - sprites->atlas.sprites], model, box,
                     sprites->zoom);
    return sprite;
}

// A texel lands on a pixel, so nothing is blurred and no neighbour is sampled. The camera and the
// sprite are rounded apart, so that the whole world moves by a pixel at the same moment.
static vec2s whole_pixel(const Sprites *sprites, vec3s at) {
    vec3s offset = axonometric_turn(&sprites->params.camera, at);
    return (vec2s){{sprites->origin.x + floorf(offset.x + ROUNDING),
                    sprites->origin.y + floorf(offset.y + ROUNDING)}};
}

static void draw_quad(Sprites *sprites, const Sprite *sprite, vec2s origin) {
    DrawList *list = sprites->list;
    float zoom = (float)sprites->zoom;
    float x = origin.x + sprite->box.x * zoom, y = origin.y + sprite->box.y * zoom;
    Rect rect = {x, y, x + sprite->box.width * zoom, y + sprite->box.height * zoom};
    if (rect.right <= 0 || rect.bottom <= 0 || rect.left >= list->width || rect.top >= list->height)
        return;
    SpriteQuad *quad = draw_shapes(list, &SPRITE_SHAPE, 1, 1);
    if (!quad) return;
    vec2s corner = {{(float)sprite->column / ATLAS_COLUMNS, 1 - (float)sprite->row / ATLAS_ROWS}};
    *quad = (SpriteQuad){rect, corner, sprites->texel_step, (int)(sprite - sprites->atlas.sprites)};
}

void sprites_draw(Sprites *sprites, Pose pose, vec3s at) {
    const Sprite *sprite = atlas_find(&sprites->atlas, pose);
    if (!sprite && (sprites->list->count > MAX_LIVE_FACETS || sprites->list->overflowed)) return;
    if (!sprite) sprite = bake(sprites, pose);
    if (!sprite) {
        sprites->spilled = true;
        sprites_draw_live(sprites, pose, at);
        if (sprites->list->count > MAX_LIVE_FACETS) note_too_large(sprites, pose);
        return;
    }
    draw_quad(sprites, sprite, whole_pixel(sprites, at));
}

void sprites_draw_live(Sprites *sprites, Pose pose, vec3s at) {
    const Axonometric *camera = &sprites->params.camera;
    facets_add_sorted(sprites->list, posed_model(sprites, pose, camera), whole_pixel(sprites, at));
}

void sprites_forget(Sprites *sprites) {
    sprites->params.camera.tile = 0; // no frame has this resolution
}

void sprites_free(Sprites *sprites) {
    draw_list_free(&sprites->facets);
    array_free(&sprites->silhouettes);
}
