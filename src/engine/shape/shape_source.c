#include "engine/shape/shape_source.h"

#include "engine/shape/effect_source.h"

#include <assert.h>
#include <stdio.h>

static bool match_param(const Source *source, const Params *params, Token type, Token name,
                        ParamSet *declared, Error *error) {
    const Param *param = params_find(params, name.text, (size_t)name.length);
    if (param) *declared |= 1u << (param - params->list);
    if (param && token_is(type, param_glsl_type(param->type))) return true;
    StringBuilder cause = {0};
    string_append(&cause, "nothing sets this parameter; there are:");
    for (const Param *each = params->list; each && each->name; each++)
        string_append(&cause, " %s %s%s", param_glsl_type(each->type), each->name,
                      each[1].name ? "," : "");
    source_error(source, name.offset, cause.chars.items ? cause.chars.items : "out of memory",
                 error);
    array_free(&cause.chars);
    return false;
}

// Blanks the `in` of each parameter, which leaves a global variable for main() to fill. With no
// `params` they are not checked. The engine's own varyings start with v_.
static bool take_params(Source *source, const Params *params, ParamSet *declared, Error *error) {
    const Token *token = source->tokens.items;
    for (int depth = 0; token->kind; depth += token_nesting(*token++)) {
        if (depth != 0 || !token_is(*token, "in") || !token[1].kind) continue;
        const Token *type = token + 1 + token_is_precision(token[1]);
        if (!type->kind || strncmp(type[1].text, "v_", 2) == 0) continue;
        char *keyword = source->text.chars.items + token->offset;
        if (strncmp(keyword, "in", 2) != 0)
            return source_error(source, token->offset, "a macro cannot declare a parameter", error);

        for (const Token *name = type + 1; params && name->kind == TOKEN_NAME; name += 2) {
            if (!match_param(source, params, *type, *name, declared, error)) return false;
            if (!token_is(name[1], ",")) break;
        }
        memset(keyword, ' ', 2);
    }
    return true;
}

static bool load_written(Source *source, const Shape *shape, const ShaderFiles *files, bool es,
                         Error *error) {
    const char *names[] = {shape->file, shape->shade ? shape->shade : "engine/shade.glsl",
                           "engine/shape.frag", NULL};
    return source_load(source, files, names, es, error);
}

bool shape_source_load_written(Source *source, const char *file, const ShaderFiles *files, bool es,
                               Error *error) {
    if (!load_written(source, &(Shape){file}, files, es, error) ||
        !take_params(source, NULL, NULL, error))
        return false;
    shape_write_fragment_main(&source->text, &(ShapeMain){&(Shape){file}, &(ShapeLayout){0}});
    return true;
}

static void follow(ShapeSource *source, const Shape *shape, Dialect dialect) {
    Obstacle obstacle = {0};
    Tape *tape = dialect.as_written
                     ? NULL
                     : tape_record(&source->fragment.tokens, &shape->params, &obstacle);
    if (obstacle.cause)
        source_error(&source->fragment, obstacle.offset, obstacle.cause, &source->obstacle);
    source->layout = shape_layout(shape, tape);
}

// The file's own text is kept, for a driver to check, and the tape takes its place.
static bool rewrite_fragment(ShapeSource *source, ShapeMain *main, const ShaderFiles *files,
                             bool es, Error *error) {
    static const char *const FRAGMENT[] = {"engine/shape.frag", NULL};
    source->written = source->fragment;
    shape_write_fragment_main(
        &source->written.text,
        &(ShapeMain){main->shape, &(ShapeLayout){0}, .in_fragment = main->in_fragment});
    main->in_fragment = 0;
    return source_load(&source->fragment, files, FRAGMENT, es, error);
}

static bool load_field(ShapeSource *source, const Shape *shape, const ShaderFiles *files,
                       Dialect dialect, Error *error) {
    assert(shape->params.list->type == PARAM_VEC2 && shape->params.list->offset == 0);
    ShapeMain main = {shape, &source->layout, dialect.interpolation};
    if (!load_written(&source->fragment, shape, files, dialect.es, error) ||
        !take_params(&source->fragment, &shape->params, &main.in_fragment, error))
        return false;
    follow(source, shape, dialect);
    const char *vertex[] = {"engine/shape.vert", source->layout.tape ? NULL : shape->file, NULL};
    if ((source->layout.hoisting.writes_fragment &&
         !rewrite_fragment(source, &main, files, dialect.es, error)) ||
        !source_load(&source->vertex, files, vertex, dialect.es, error) ||
        !take_params(&source->vertex, &shape->params, &main.in_vertex, error))
        return false;
    shape_write_vertex_main(&source->vertex.text, &main);
    shape_write_fragment_main(&source->fragment.text, &main);
    source->vertex.main_name = source->fragment.main_name = shape->file;
    if (!dialect.es || dialect.interpolation != INTERPOLATE_NOPERSPECTIVE) return true;
    return (source_enable_extension(&source->vertex, NOPERSPECTIVE_EXTENSION) &&
            source_enable_extension(&source->fragment, NOPERSPECTIVE_EXTENSION)) ||
           error_set(error, "out of memory");
}

// The shape's file says only where the effect is.
static bool load_effect(ShapeSource *source, const Shape *shape, const ShaderFiles *files,
                        Dialect dialect, Error *error) {
    if (!load_field(source, shape, files, dialect, error)) return false;
    source_free(&source->written);
    source_free(&source->fragment);
    return effect_source_load(&source->fragment, shape->effect, files, dialect.es, error);
}

bool shape_source_load(ShapeSource *source, const Shape *shape, const ShaderFiles *files,
                       Dialect dialect, Error *error) {
    *source = (ShapeSource){0};
    if (shape->effect) return load_effect(source, shape, files, dialect, error);
    if (shape->file) return load_field(source, shape, files, dialect, error);
    ShapeMain main = {shape, &source->layout};
    if (!source_load(&source->fragment, files, shape->fragment, dialect.es, error) ||
        !source_load(&source->vertex, files, shape->vertex, dialect.es, error) ||
        !take_params(&source->vertex, &shape->params, &main.in_vertex, error))
        return false;
    source->layout = shape_layout(shape, NULL);
    shape_write_vertex_main(&source->vertex.text, &main);
    return true;
}

void shape_source_free(ShapeSource *source) {
    source_free(&source->vertex);
    source_free(&source->fragment);
    source_free(&source->written);
    free(source->layout.tape);
}
