#include "engine/gl/program.h"

#include <glad/gles2.h>

enum { LOG_SIZE = 4096 };

static GLuint compile(GLenum stage, const Source *source) {
    GLuint shader = glCreateShader(stage);
    const char *parts[] = {source->header.chars.items,
                           source->text.chars.count ? source->text.chars.items : ""};
    glShaderSource(shader, 2, parts, NULL);
    glCompileShader(shader);
    return shader;
}

static bool has_compiled(GLuint shader, const Source *source, Error *error) {
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[LOG_SIZE] = "";
    if (!compiled) glGetShaderInfoLog(shader, sizeof log, NULL, log);
    return compiled || source_map_error(source, log, error);
}

bool program_check_fragment(const Source *fragment, Error *error) {
    GLuint shader = compile(GL_FRAGMENT_SHADER, fragment);
    bool compiled = has_compiled(shader, fragment, error);
    glDeleteShader(shader);
    return compiled;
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

static bool list_uniforms(Program *program, Error *error) {
    GLint count = 0, size;
    glGetProgramiv(program->name, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        ActiveUniform uniform;
        glGetActiveUniform(program->name, (GLuint)i, sizeof uniform.name, NULL, &size,
                           &uniform.type, uniform.name);
        uniform.location = glGetUniformLocation(program->name, uniform.name);
        if (!array_push(&program->uniforms, uniform)) return error_set(error, "out of memory");
    }
    return true;
}

bool program_build(Program *program, const Source *vertex, const Source *fragment, Error *error) {
    Program fresh = {glCreateProgram()};
    GLuint shaders[] = {compile(GL_VERTEX_SHADER, vertex), compile(GL_FRAGMENT_SHADER, fragment)};
    for (int i = 0; i < 2; i++)
        glAttachShader(fresh.name, shaders[i]);
    bool built = has_compiled(shaders[1], fragment, error) &&
                 has_compiled(shaders[0], vertex, error) &&
                 link_shaders(fresh.name, vertex, fragment, error) && list_uniforms(&fresh, error);
    // Not sooner: Emscripten forgets a deleted shader's name even while it is attached.
    for (int i = 0; i < 2; i++)
        glDeleteShader(shaders[i]);
    program_free(built ? program : &fresh);
    if (built) *program = fresh;
    return built;
}

void program_free(Program *program) {
    if (!program->name) return;
    glUseProgram(0); // a deleted program is not released while it is in use
    glDeleteProgram(program->name);
    array_free(&program->uniforms);
    program->name = 0;
}
