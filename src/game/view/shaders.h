// The game's shaders, and the numbers that they share with C.
#pragma once

#include "engine/draw/shape.h"
#include "engine/gl/shader_folder.h"

// post.frag and backdrop.frag, which only some looks have.
extern const Shape POST_EFFECT, BACKDROP_EFFECT;

// `path` is a folder to lay over the embedded shaders, or NULL.
ShaderFolderOptions game_shaders(const char *path);
