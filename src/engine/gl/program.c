#include "engine/gl/program.h"

#include "engine/base/hash.h"

#include <glad/gles2.h>
#include <string.h>

enum { LOG_SIZE = 4096 };

static bool attach(GLuint program, GLenum stage, const Source *source, Error *error) {
    GLuint shader = glCreateShader(stage);
    const char *text = source->text;
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[LOG_SIZE] = "";
    if (compiled)
        glAttachShader(program, shader);
    else
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glDeleteShader(shader); // it lives on while it is attached
    return compiled || source_map_error(source, log, error);
}

// A linker's log has no line numbers, and only its words tell which shader it is about.
static bool link_shaders(GLuint program, const Source *vertex, const Source *fragment,
                         Error *error) {
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    bool about_vertex = strstr(log, "ertex") && !strstr(log, "ragment");
    return source_map_error(about_vertex ? vertex : fragment, log, error);
}

static void bind_uniforms(GLuint program) {
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, FRAME_BINDING);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "font"), FONT_UNIT);
    glUniform1i(glGetUniformLocation(program, "atlas"), ATLAS_UNIT);
    glUseProgram(0); // a deleted program is not released while it is in use
}

static Build rebuild(Program *program, const Source *vertex, const Source *fragment, Error *error) {
    uint64_t fingerprint =
        hash_bytes(hash_bytes(0, vertex->text, vertex->size), fragment->text, fragment->size);
    if (program->name && fingerprint == program->fingerprint) return BUILD_UNCHANGED;
    GLuint name = glCreateProgram();
    if (!attach(name, GL_VERTEX_SHADER, vertex, error) ||
        !attach(name, GL_FRAGMENT_SHADER, fragment, error) ||
        !link_shaders(name, vertex, fragment, error)) {
        glDeleteProgram(name);
        return BUILD_FAILED;
    }
    bind_uniforms(name);
    program_free(program);
    *program = (Program){name, fingerprint};
    return BUILD_DONE;
}

Build program_build(Program *program, const ShaderFiles *files, const char *vertex,
                    const char *fragment, bool es, Error *error) {
    Source sources[2] = {0};
    Build build = BUILD_FAILED;
    if (source_load(&sources[0], files, vertex, es, error) &&
        source_load(&sources[1], files, fragment, es, error))
        build = rebuild(program, &sources[0], &sources[1], error);
    source_free(&sources[0]);
    source_free(&sources[1]);
    return build;
}

void program_free(Program *program) {
    glDeleteProgram(program->name);
    *program = (Program){0};
}
