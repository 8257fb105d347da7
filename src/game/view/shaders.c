#include "game/view/shaders.h"

#include "game/view/common/paint.h"
#include "game/view/diorama/props.h"
#include "game/view/side/side_backdrop.h"

extern EmbeddedFiles GAME_SHADERS;

#define CONSTANT(name) SHADER_CONSTANT(name),

// clang-format off
static const ShaderConstant CONSTANTS[] = {
    CONSTANT(BLOCK_WIDTH) CONSTANT(WORLD_FLOOR) CONSTANT(STAGE_COUNT)
    CONSTANT(GROUND_GRASS) CONSTANT(GROUND_PURPLE) CONSTANT(GROUND_ROLLING)
    CONSTANT(SKYLINE_PERIOD) CONSTANT(HILLS_FAR) CONSTANT(HILLS_MIDDLE) CONSTANT(HILLS_NEAR)
    CONSTANT(MATERIAL_SHADOW) EACH_MATERIAL(CONSTANT) EACH_PAINT(CONSTANT)
    {0},
};
// clang-format on

ShaderFolderOptions game_shaders(const char *path) {
    return (ShaderFolderOptions){path, &GAME_SHADERS, CONSTANTS};
}
