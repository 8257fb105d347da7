// The atlas as a render target: a texture, and a depth buffer for the meshes that are baked into
// it. A zeroed AtlasTarget is ready for use, and takes no memory until it is first entered.
#pragma once

#include "engine/gl/target.h"

typedef struct {
    Target target;
    unsigned depth_buffer;
    int width, height;
    int outer_framebuffer;
} AtlasTarget;

// Makes the atlas the target, with its depths cleared. A new size loses what it held.
// Call atlas_target_leave afterwards, whatever the result.
bool atlas_target_enter(AtlasTarget *atlas_target, int width, int height, Error *error);
void atlas_target_leave(const AtlasTarget *atlas_target);

void atlas_target_free(AtlasTarget *atlas_target);
