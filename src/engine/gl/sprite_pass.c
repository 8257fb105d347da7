#include "engine/gl/sprite_pass.h"

bool sprite_pass_draw(Renderer *renderer, Sprites *sprites, Target *atlas, Error *error) {
    const DrawList *facets = &sprites->facets;
    if (sprites->bake_count == 0) return true;
    TargetOptions options = {(int)facets->width, (int)facets->height, .depth = true,
                             .nearest = true};
    if (!target_resize(atlas, options, error) ||
        !renderer_draw(renderer, (Pass){facets, atlas, .name = "atlas"}, error))
        return false;
    sprites->bake_count = 0;
    return true;
}
