// The game's shaders, and the numbers that they share with C.
#pragma once

#include "engine/gl/shader_folder.h"

// `path` is a folder to lay over the embedded shaders, or NULL.
ShaderFolderOptions game_shaders(const char *path);
