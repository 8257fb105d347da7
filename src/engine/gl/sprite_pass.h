// Bakes a frame's new sprites into the atlas.
#pragma once

#include "engine/gl/renderer.h"
#include "engine/mesh/sprites.h"

// Comes before the pass that draws the sprites, which takes `atlas` as its texture called "atlas".
bool sprite_pass_draw(Renderer *renderer, Sprites *sprites, Target *atlas, Error *error);
