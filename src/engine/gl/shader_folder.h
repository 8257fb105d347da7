// Where shaders come from: a folder on disk, laid over the client's embedded files and the
// engine's. Every file that is looked for on disk is watched. Must not move once it is open.
#pragma once

#include "engine/base/embedded.h"
#include "engine/glsl/source.h"
#include "engine/platform/files.h"
#include "engine/platform/watch.h"

// A whole number that C and GLSL share. Shaders get them from `#include "constants.glsl"`.
typedef struct {
    const char *name;
    int value;
} ShaderConstant;

#define SHADER_CONSTANT(name)                                                                      \
    { #name, name }

// All may be NULL.
typedef struct {
    const char *path;
    EmbeddedFiles *embedded;
    const ShaderConstant *constants; // up to one with no name
} ShaderFolderOptions;

typedef struct {
    ShaderFolderOptions options;
    Path path;
    ShaderFiles files, embedded_files;
    Watch watch;
    bool read_an_edit; // set when `files` gives text that is not the embedded text
} ShaderFolder;

// The engine's own, under engine/.
extern EmbeddedFiles ENGINE_SHADERS;

// False if there is no folder at the path. Close it whatever the result.
bool shader_folder_open(ShaderFolder *folder, ShaderFolderOptions options, Error *error);
void shader_folder_close(ShaderFolder *folder);
