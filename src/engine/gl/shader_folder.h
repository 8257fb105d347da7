// Where shaders come from. A file is looked for in a folder on disk, then in the theme, then among
// the client's embedded files and the engine's. Every file that is looked for on disk is watched.
// Must not move once it is open.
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

// A file of an earlier release that would compile, and draw the wrong picture. It is refused.
typedef struct {
    const char *name;
    const char *sign; // text that only the old file has
    const char *advice;
} OutdatedShader;

// All may be NULL. Each list ends with an entry that has no name.
typedef struct {
    const char *path;
    EmbeddedFiles *embedded;
    const ShaderConstant *constants;
    const char *const *optional; // files that the client uses if they are there
    const OutdatedShader *outdated;
} ShaderFolderOptions;

// A zeroed one is no theme.
typedef struct {
    Path path;
    bool embedded; // the path is a folder among the client's embedded files
} ShaderTheme;

// Where the embedded themes are. No shader is looked for there.
#define THEMES_FOLDER "themes"

typedef struct {
    ShaderFolderOptions options;
    Path path; // empty if there is no folder
    ShaderTheme theme;
    Path theme_label; // its folder, for messages
    ShaderFiles files, embedded_files;
    Watch watch;
    Watch listings;    // folders, in which a misnamed file may appear
    bool read_an_edit; // set when `files` gives text that is not embedded
} ShaderFolder;

// The engine's own, under engine/.
extern EmbeddedFiles ENGINE_SHADERS;

// False if there is no folder at the path. Close it whatever the result.
bool shader_folder_open(ShaderFolder *folder, ShaderFolderOptions options, Error *error);
void shader_folder_close(ShaderFolder *folder);

// Call programs_files_changed afterwards.
void shader_folder_set_theme(ShaderFolder *folder, const ShaderTheme *theme);

// The folders on disk, from the top; NULL past the last.
const char *shader_folder_on_disk(const ShaderFolder *folder, int index);

bool shader_folder_has(ShaderFolder *folder, const char *name);

// The folder that the file comes from, for messages.
const char *shader_folder_locate(ShaderFolder *folder, const char *name);

// Moves to the next embedded file, or from a zeroed one to the first. False after the last.
typedef struct {
    EmbeddedFile file;
    bool is_engines;
} EmbeddedShader;
bool embedded_shader_next(EmbeddedFiles *client, EmbeddedShader *shader);

static inline bool shader_is_in_theme(const char *name) {
    return strncmp(name, THEMES_FOLDER "/", sizeof THEMES_FOLDER) == 0;
}
