// A shader after preprocessing, as text for the driver and as tokens for the evaluator, with the
// way back from either to the file and line that a person edits. Makes no GL call.
#pragma once

#include "engine/base/error.h"
#include "engine/base/string_builder.h"
#include "engine/glsl/token.h"

enum { MAX_SOURCE_FILES = 256, SOURCE_NAME_SIZE = 256, MAX_SOURCE_BYTES = 1 << 20 };

// Where shader files come from. Names are from the root of the folder, with `/` between their
// parts. `read` gives text for the caller to free, or NULL and the cause.
typedef struct {
    bool (*exists)(void *context, const char *name);
    char *(*read)(void *context, const char *name, Error *error);
    void *context;
    const char *folder; // put before names in messages, unless `locate` gives each file's own
    const char *(*locate)(void *context, const char *name);
} ShaderFiles;

typedef struct {
    char name[SOURCE_NAME_SIZE];
    const char *folder;
    char *text; // tokens point into it
    bool open;  // being read now, so that to include it would be circular
} SourceFile;

// Where a line of the text came from.
typedef struct {
    int file, line;
    size_t offset; // in the text
} Origin;

typedef struct {
    StringBuilder header; // #version, #extension and precision, which must come first
    StringBuilder text;
    Tokens tokens; // with macros expanded, and ended by TOKEN_END
    ARRAY(Origin) origins;
    ARRAY(SourceFile) files;
    bool converts; // see source_allow_conversions
    const char *folder;
    const char *main_name; // the file that an error with no line is put down to
} Source;

// Reads the files in turn, as one shader for ES 3.0, or else for GL 3.3 core. `names` ends with
// NULL. Each file is taken once. Call source_free afterwards, whatever the result.
bool source_load(Source *source, const ShaderFiles *files, const char *const *names, bool es,
                 Error *error);
void source_free(Source *source);

// False if memory ran out.
bool source_enable_extension(Source *source, const char *name);

// Lets an int stand for a float, as in desktop GLSL. That takes ES 3.10, for both stages of a
// program, and a driver with the extension.
#define CONVERSIONS_EXTENSION "GL_EXT_shader_implicit_conversions"
void source_allow_conversions(Source *source);

// The folder that one of its files came from, for messages.
const char *source_folder_of(const Source *source, const char *name);

// Sets "FILE:LINE: cause" and then the line itself, for the line that holds a place in the text.
bool source_error(const Source *source, size_t offset, const char *cause, Error *error);

// The same for the first error in a compiler's log of the header and then the text.
bool source_map_error(const Source *source, const char *log, Error *error);
