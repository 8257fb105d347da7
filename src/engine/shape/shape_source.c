#include "engine/shape/shape_source.h"

#include "engine/shape/effect_source.h"

#include <assert.h>
#include <stdio.h>

enum { USUAL_INSTANCE_BYTES = 144 };

typedef uint32_t ParamSet; // a bit for each of a shape's parameters

static bool is_precision(Token token) {
    return token_is(token, "highp") || token_is(token, "mediump") || token_is(token, "lowp");
}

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
        const Token *type = token + 1 + is_precision(token[1]);
        if (!type->kind || strncmp(type[1].text, "v_", 2) == 0) continue;
        char *keyword = source->text.chars.items + token->offset;
        if (strncmp(keyword, "in", 2) != 0)
            return source_error(source, token->offset, "a macro cannot declare a parameter", error);
        memset(keyword, ' ', 2);
        for (const Token *name = type + 1; params && name->kind == TOKEN_NAME; name += 2) {
            if (!match_param(source, params, *type, *name, declared, error)) return false;
            if (!token_is(name[1], ",")) break;
        }
    }
    return true;
}

static void write_component(StringBuilder *out, const Param *param, size_t start, int component) {
    size_t byte = start + param->offset + (size_t)component * (param->type == PARAM_COLOR ? 1 : 4);
    if (param->type == PARAM_COLOR || param->type == PARAM_BOOL)
        string_append(out, "float(word%zu >> %zu & 255u)%s", byte / 4, byte % 4 * 8,
                      param->type == PARAM_COLOR ? " / 255.0" : "");
    else
        string_append(out,
                      param->type == PARAM_INT ? "float(int(word%zu))" : "uintBitsToFloat(word%zu)",
                      byte / 4);
}

static void write_vec4(StringBuilder *out, const Param *param, size_t start) {
    for (int i = 0; i < 4; i++) {
        string_append(out, i ? ", " : "vec4(");
        if (i < param_components(param->type))
            write_component(out, param, start, i);
        else
            string_append(out, "0.0");
    }
    string_append(out, ");\n");
}

// Defines read_record(), which sets `param_N` for each parameter, and `cut_quad`.
static void write_record_reader(StringBuilder *out, const Params *params,
                                const ShapeLayout *layout) {
    int words = (int)layout->record_size / 4, count = 0;
    for (int i = 0; 4 * i < words * layout->quads_an_instance; i++)
        string_append(out, "layout(location = %d) in uvec4 words%d;\n", i, i);
    for (; params->list && params->list[count].name; count++)
        string_append(out, "vec4 param_%d;\n", count);
    string_append(out, "vec4 cut_quad;\nvoid read_record() {\n");
    for (int word = 0; word < words; word++) {
        string_append(out, "    uint word%d = ", word);
        for (int quad = layout->quads_an_instance - 1; quad > 0; quad--)
            string_append(out, "quad_number() == %d ? words%d[%d] : ", quad,
                          (quad * words + word) / 4, (quad * words + word) % 4);
        string_append(out, "words%d[%d];\n", word / 4, word % 4);
    }
    if (layout->cut) string_append(out, "    cut_quad = ");
    if (layout->cut) write_vec4(out, &(Param){.type = PARAM_RECT}, 0);
    for (int i = 0; i < count; i++) {
        string_append(out, "    param_%d = ", i);
        write_vec4(out, &params->list[i], layout->cut ? sizeof(Rect) : 0);
    }
    string_append(out, "}\n");
}

// Writes the line once for each parameter in the set. # is its number, @ its name and $ its type.
static void write_each(StringBuilder *out, const Params *params, ParamSet set, const char *line) {
    for (int i = 0; set >> i; i++)
        for (const char *c = line; set >> i & 1 && *c; c++)
            if (*c == '#')
                string_append(out, "%d", i);
            else if (*c == '@' || *c == '$')
                string_append(out, "%s",
                              *c == '@' ? params->list[i].name
                                        : param_glsl_type(params->list[i].type));
            else
                string_append(out, "%c", *c);
}

// `own` are the parameters that this stage's text declares, and `passed` those that the next does.
static void write_vertex_main(StringBuilder *out, const Shape *shape, const ShapeLayout *layout,
                              ParamSet own, ParamSet passed) {
    const Params *params = &shape->params;
    write_record_reader(out, params, layout);
    if (layout->tape) tape_write_vertex(out, layout->tape, &layout->hoisting, params);
    write_each(out, params, passed, "flat out vec4 v_param#;\n");
    string_append(out, "void main() {\n    read_record();\n");
    write_each(out, params, own, "    @ = $(param_#);\n");
    write_each(out, params, passed, "    v_param# = param_#;\n");
    string_append(out, "    %s;\n    drop_padding(%d);\n}\n",
                  !shape->file      ? "emit()"
                  : layout->snapped ? "bounds();\n    emit_snapped(param_0.xy, cut_quad)"
                  : layout->cut     ? "bounds();\n    emit_cut(param_0.xy, cut_quad)"
                                    : "emit_whole(param_0.xy, bounds())",
                  layout->quads_an_instance);
}

static void write_fragment_main(StringBuilder *out, const Params *params, bool snapped,
                                ParamSet own) {
    write_each(out, params, own, "flat in vec4 v_param#;\n");
    string_append(out, "void main() {\n");
    write_each(out, params, own, "    @ = $(v_param#);\n");
    string_append(out, "    frag_color = shade(%s);\n}\n",
                  snapped ? "snapped_point()" : "v_place.xy");
}

static void lay_out_records(ShapeLayout *layout, const Shape *shape) {
    assert(shape->params.size % 4 == 0 && shape->params.size <= MAX_PARAM_BYTES);
    layout->cut = layout->tape && !shape->small;
    layout->snapped = layout->cut && tape_may_jump(layout->tape);
    layout->record_size = shape->params.size + (layout->cut ? sizeof(Rect) : 0);
    // Each attribute adds to the time that a driver takes to compile, so only the records that come
    // in thousands, which are short, go more than two to an instance.
    int quads = layout->cut ? 2 : MAX_QUADS_AN_INSTANCE;
    while (quads > 1 && (size_t)quads * layout->record_size >
                            (quads > 2 ? USUAL_INSTANCE_BYTES : MAX_INSTANCE_BYTES))
        quads /= 2;
    layout->quads_an_instance = quads;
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
    write_fragment_main(&source->text, NULL, false, 0);
    return true;
}

static void follow(ShapeSource *source, const Shape *shape, Dialect dialect) {
    ShapeLayout *layout = &source->layout;
    Obstacle obstacle = {0};
    if (!dialect.as_written)
        layout->tape = tape_record(&source->fragment.tokens, &shape->params, &obstacle);
    if (obstacle.cause)
        source_error(&source->fragment, obstacle.offset, obstacle.cause, &source->obstacle);
    if (!layout->tape || tape_plan_hoisting(layout->tape, dialect.flat, &layout->hoisting)) return;
    free(layout->tape);
    *layout = (ShapeLayout){0};
}

static bool load_field(ShapeSource *source, const Shape *shape, const ShaderFiles *files,
                       Dialect dialect, Error *error) {
    static const char *const VERTEX[] = {"engine/shape.vert", NULL}, *const FRAGMENT[] = {
                                                                         "engine/shape.frag", NULL};
    const char *vertex_as_written[] = {"engine/shape.vert", shape->file, NULL};
    assert(shape->params.list->type == PARAM_VEC2 && shape->params.list->offset == 0);
    ShapeLayout *layout = &source->layout;
    ParamSet declared = 0, in_vertex = 0;
    if (!load_written(&source->fragment, shape, files, dialect.es, error) ||
        !take_params(&source->fragment, &shape->params, &declared, error))
        return false;
    follow(source, shape, dialect);
    lay_out_records(layout, shape);
    write_fragment_main(&source->fragment.text, &shape->params, layout->snapped, declared);
    if (layout->hoisting.writes_fragment) {
        source->written = source->fragment;
        declared = 0;
        if (!source_load(&source->fragment, files, FRAGMENT, dialect.es, error)) return false;
        tape_write_fragment(&source->fragment.text, layout->tape, &layout->hoisting);
        write_fragment_main(&source->fragment.text, NULL, layout->snapped, 0);
    }
    if (!source_load(&source->vertex, files, layout->tape ? VERTEX : vertex_as_written, dialect.es,
                     error) ||
        !take_params(&source->vertex, &shape->params, &in_vertex, error))
        return false;
    write_vertex_main(&source->vertex.text, shape, layout, in_vertex, declared);
    source->vertex.main_name = source->fragment.main_name = shape->file;
    return true;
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
    ParamSet declared = 0;
    if (!source_load(&source->fragment, files, shape->fragment, dialect.es, error) ||
        !source_load(&source->vertex, files, shape->vertex, dialect.es, error) ||
        !take_params(&source->vertex, &shape->params, &declared, error))
        return false;
    lay_out_records(&source->layout, shape);
    write_vertex_main(&source->vertex.text, shape, &source->layout, declared, 0);
    return true;
}

void shape_source_free(ShapeSource *source) {
    source_free(&source->vertex);
    source_free(&source->fragment);
    source_free(&source->written);
    free(source->layout.tape);
}
