#include "engine/draw/sprite.h"

const Shape SPRITE_SHAPE = {.params = PARAMS(SpriteQuad, rect, corner, texel_step),
                            .vertex = {"engine/sprite.vert"},
                            .fragment = {"engine/sprite.frag"}};
