#include "game/view/shaders.h"

#include "engine/draw/effect.h"
#include "game/view/common/paint.h"
#include "game/view/diorama/props.h"
#include "game/view/side/backdrop.h"
#include "game/view/side/cutout.h"

extern EmbeddedFiles GAME_SHADERS;

#define CONSTANT(name) SHADER_CONSTANT(name),

// clang-format off
static const ShaderConstant CONSTANTS[] = {
    CONSTANT(BLOCK_WIDTH) CONSTANT(WORLD_FLOOR) CONSTANT(STAGE_COUNT)
    CONSTANT(GROUND_GRASS) CONSTANT(GROUND_PURPLE) CONSTANT(GROUND_ROLLING)
    CONSTANT(SKYLINE_PERIOD) CONSTANT(HILLS_FAR) CONSTANT(HILLS_MIDDLE) CONSTANT(HILLS_NEAR)
    EACH_TINT(CONSTANT) CONSTANT(MATERIAL_SHADOW) EACH_MATERIAL(CONSTANT) EACH_PAINT(CONSTANT)
    {0},
};
// clang-format on

#define POST_FILE "post.frag"
#define BACKDROP_FILE "backdrop.frag"

const Shape POST_EFFECT = EFFECT(POST_FILE), BACKDROP_EFFECT = EFFECT(BACKDROP_FILE);
static const char *const OPTIONAL_FILES[] = {POST_FILE, BACKDROP_FILE, NULL};

static const char FROM_RELEASE_1[] =
    "this file is from Beholder 1, whose shaders no longer work, except for side/palette.glsl and "
    "original/palette.glsl. Keep only those two in the folder. To redo other edits, start from the "
    "files that --export-shaders DIR writes";

static const OutdatedShader OUTDATED[] = {
    {"frame.glsl", "uniform Frame {", FROM_RELEASE_1},
    {"diorama/materials.glsl", "const int STAGES = 5, NOON", FROM_RELEASE_1},
    {0},
};

ShaderFolderOptions game_shaders(const char *path) {
    return (ShaderFolderOptions){path, &GAME_SHADERS, CONSTANTS, OPTIONAL_FILES, OUTDATED};
}
