// The bitmap cache. The first time that a pose is drawn it is baked into the atlas, and from then
// on it is one textured quad. Sprites start zeroed, and keep their memory until sprites_free.
#pragma once

#include "engine/mesh/silhouette.h"

enum {
    ATLAS_TEXEL_BYTES = 6, // colour and depth
};

typedef struct {
    Axonometric camera;
    float outline;     // half its width, in pixels
    float atlas_width; // in pixels; it is three quarters as high
    int style;         // stands for the uniforms that materials read; a new one empties the cache
} SpriteParams;

typedef struct {
    const Sprite *sprite;
    Extent extent;
} Bake;

typedef struct {
    const Models *models; // for the owner to set; must outlive the sprites
    Atlas atlas;
    ARRAY(Silhouette) silhouettes; // of the atlas's sprites, in the same places
    SpriteParams params;
    Axonometric bake_camera;
    vec2s origin, texel_step;     // the camera's on a whole pixel; and a pixel's size in the atlas
    int zoom;                     // the frame's pixels in one of the atlas's
    DrawList *list;               // this frame's
    bool spilled, spilled_before; // some sprite found no room, in this frame and in the last
    // What the renderer must do to the atlas before it draws the frame. It then zeroes bake_count.
    Bake bakes[MAX_ATLAS_SPRITES];
    int bake_count;
    DrawList facets; // a fill over each one's place, then all their faces, then all their edges

    const Mesh *too_large; // the largest mesh of a model that this frame had no way to draw well
} Sprites;

// A frame's sprites go between these two calls. A new resolution or style empties the cache.
void sprites_begin(Sprites *sprites, DrawList *list, SpriteParams params);

// False if the atlas had become too fragmented for this frame. It is then empty, and the caller
// builds the frame again.
bool sprites_end(Sprites *sprites);

// Stands the model at a point in the world. One that finds no room in the atlas is drawn live.
void sprites_draw(Sprites *sprites, Pose pose, vec3s at);

// For what looks different in every frame, and would only churn the cache.
void sprites_draw_live(Sprites *sprites, Pose pose, vec3s at);

// For when meshes or shaders have changed.
void sprites_forget(Sprites *sprites);
void sprites_free(Sprites *sprites);
