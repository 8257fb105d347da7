#include "engine/gl/uniforms.h"

#include <glad/gles2.h>

// Runs the part of the tape that is the same for the whole batch.
static void set_hoisted(GLint location, const ShapeLayout *layout, UniformSources sources) {
    const Hoisting *hoisting = &layout->hoisting;
    TapeInputs inputs;
    tape_read_uniforms(layout->tape, sources.pass->list, sources.batch->scale, &inputs);
    tape_run(layout->tape, &inputs, RATE_FRAME, sources.tape_values);
    float values[MAX_HOISTED_UNIFORMS];
    int vectors = (hoisting->uniform_count + 3) / 4;
    for (int i = 0; i < 4 * vectors; i++)
        values[i] = i < hoisting->uniform_count ? sources.tape_values[hoisting->uniforms[i]] : 0;
    glUniform4fv(location, vectors, values);
}

static bool set_sampler(const ActiveUniform *uniform, int unit, UniformSources sources) {
    GLuint texture = strcmp(uniform->name, "font") == 0 ? sources.font_texture : 0;
    for (int i = 0; i < MAX_PASS_TEXTURES && sources.pass->textures[i].name; i++)
        if (strcmp(uniform->name, sources.pass->textures[i].name) == 0)
            texture = sources.pass->textures[i].target->texture;
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(uniform->location, unit);
    return texture;
}

static bool set_numbers(const ActiveUniform *uniform, UniformSources sources) {
    float value[4] = {(float)sources.batch->count};
    if (strcmp(uniform->name, "quad_count") != 0 &&
        !uniform_value(sources.pass->list, sources.batch->scale, uniform->name, value))
        return false;
    switch (uniform->type) {
    case GL_FLOAT: glUniform1fv(uniform->location, 1, value); return true;
    case GL_FLOAT_VEC2: glUniform2fv(uniform->location, 1, value); return true;
    case GL_FLOAT_VEC3: glUniform3fv(uniform->location, 1, value); return true;
    case GL_FLOAT_VEC4: glUniform4fv(uniform->location, 1, value); return true;
    case GL_INT:
    case GL_BOOL: glUniform1i(uniform->location, (GLint)value[0]); return true;
    default: return false;
    }
}

const char *uniforms_set(const Program *program, const ShapeLayout *layout,
                         UniformSources sources) {
    const char *unset = NULL;
    int units = 0;
    for (size_t i = 0; i < program->uniforms.count; i++) {
        const ActiveUniform *uniform = &program->uniforms.items[i];
        if (layout->tape && strcmp(uniform->name, "hoisted[0]") == 0)
            set_hoisted(uniform->location, layout, sources);
        else if (uniform->type == GL_SAMPLER_2D ? !set_sampler(uniform, units++, sources)
                                                : !set_numbers(uniform, sources))
            unset = uniform->name;
    }
    return unset;
}
