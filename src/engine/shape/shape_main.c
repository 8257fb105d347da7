#include "engine/shape/shape_main.h"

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

static void write_vec4(StringBuilder *out, const Param *param, size_t start, int components) {
    for (int i = 0; i < 4; i++) {
        string_append(out, i ? ", " : "vec4(");
        if (i < components)
            write_component(out, param, start, i);
        else
            string_append(out, "0.0");
    }
    string_append(out, ");\n");
}

// Chooses by the quad's number among `choices` of the instance's words, which are `stride` apart.
static void write_choice(StringBuilder *out, int first, int choices, int stride) {
    for (int quad = choices - 1; quad >= 0; quad--) {
        int word = first + quad * stride;
        if (quad) string_append(out, "quad_number() == %d ? ", quad);
        string_append(out, "words%d[%d]%s", word / 4, word % 4, quad ? " : " : ";\n");
    }
}

static int params_in_record(const ShapeMain *m) {
    const Param *list = m->shape->params.list;
    int count = 0;
    while (list && list[count].name)
        count++;
    return layout_holds_varyings(m->layout) ? 1 : count;
}

// Defines read_record(), which sets `param_N` for each parameter, and all that a cut record holds.
static void write_record_reader(StringBuilder *out, const ShapeMain *m) {
    const ShapeLayout *layout = m->layout;
    size_t start = layout_values_offset(layout);
    int words = (int)layout->record_size / 4;
    for (int i = 0; 4 * i < words * layout->records_an_instance; i++)
        string_append(out, "layout(location = %d) in uvec4 words%d;\n", i, i);
    for (int i = 0; i < params_in_record(m); i++)
        string_append(out, "vec4 param_%d;\n", i);
    string_append(out, "uvec2 cut_quad;\nvoid read_record() {\n");
    for (int corner = 0; layout->cut && corner < 2; corner++) {
        string_append(out, "    cut_quad[%d] = ", corner);
        write_choice(out, corner, layout->quads_a_record, 2);
    }
    for (int word = (int)start / 4; word < words; word++) {
        string_append(out, "    uint word%d = ", word);
        write_choice(out, word, layout->records_an_instance, words);
    }
    for (int i = 0; i < params_in_record(m); i++) {
        const Param *param = &m->shape->params.list[i];
        string_append(out, "    param_%d = ", i);
        write_vec4(out, param, start, param_components(param->type));
    }
    for (int i = 0; layout_holds_varyings(layout) && i < layout->hoisting.varying_count; i += 4) {
        string_append(out, "    v_hoisted%d = ", i / 4);
        write_vec4(out, &(Param){.offset = sizeof(vec2s) + (size_t)i * sizeof(float)}, start,
                   layout->hoisting.varying_count - i);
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

static void write_varyings(StringBuilder *out, const ShapeMain *m, const char *direction) {
    const char *varies = m->interpolation == INTERPOLATE_NOPERSPECTIVE ? "noperspective" : "smooth",
               *constant = m->interpolation == INTERPOLATE_FLAT ? "flat" : varies;
    if (m->shape->file) string_append(out, "%s %s vec4 v_place;\n", varies, direction);
    for (int i = 0; 4 * i < m->layout->hoisting.varying_count; i++)
        string_append(out, "%s %s vec4 v_hoisted%d;\n", constant, direction, i);
    for (int i = 0; m->in_fragment >> i; i++)
        if (m->in_fragment >> i & 1) string_append(out, "flat %s vec4 v_param%d;\n", direction, i);
}

void shape_write_vertex_main(StringBuilder *out, const ShapeMain *m) {
    const ShapeLayout *layout = m->layout;
    const Params *params = &m->shape->params;
    write_varyings(out, m, "out");
    write_record_reader(out, m);
    if (layout->tape && !layout->cut)
        tape_write_vertex(out, layout->tape, &layout->hoisting, params);
    string_append(out, "void main() {\n    read_record();\n");
    write_each(out, params, m->in_vertex, "    @ = $(param_#);\n");
    write_each(out, params, m->in_fragment, "    v_param# = param_#;\n");
    string_append(out, "    %s;\n",
                  !m->shape->file   ? "emit()"
                  : layout->snapped ? "v_place = emit_snapped(param_0.xy, cut_quad)"
                  : layout->cut     ? "v_place = emit_cut(param_0.xy, cut_quad)"
                                    : "v_place = emit_whole(param_0.xy, bounds())");
    if (layout->records_an_instance > 1)
        string_append(out, "    drop_padding(%d);\n", layout->records_an_instance);
    string_append(out, "}\n");
}

void shape_write_fragment_main(StringBuilder *out, const ShapeMain *m) {
    const ShapeLayout *layout = m->layout;
    write_varyings(out, m, "in");
    if (layout->hoisting.writes_fragment) tape_write_fragment(out, layout->tape, &layout->hoisting);
    string_append(out, "void main() {\n");
    write_each(out, &m->shape->params, m->in_fragment, "    @ = $(v_param#);\n");
    string_append(out, "    frag_color = shade(%s);\n}\n",
                  layout->snapped ? "snapped_point(v_place)" : "v_place.xy");
}
