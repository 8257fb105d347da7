#include "engine/shape/tape_glsl.h"

// Operands stand where A, B and C do.
static const char *const FORMS[] = {
    [OP_ABS] = "abs(A)",        [OP_FLOOR] = "floor(A)",
    [OP_FRACT] = "fract(A)",    [OP_TRIANGLE] = "abs(fract(A) - 0.5)",
    [OP_SQRT] = "sqrt(A)",      [OP_SIN] = "sin(A)",
    [OP_EXP2] = "exp2(A)",      [OP_LOG2] = "log2(A)",
    [OP_ADD] = "A + B",         [OP_SUBTRACT] = "A - B",
    [OP_MULTIPLY] = "A * B",    [OP_DIVIDE] = "A / B",
    [OP_MIN] = "min(A, B)",     [OP_MAX] = "max(A, B)",
    [OP_LESS] = "float(A < B)", [OP_EQUAL] = "float(A == B)",
    [OP_ATAN] = "atan(A, B)",   [OP_TEXTURE] = "vec2(A, B)",
    [OP_MIX] = "mix(A, B, C)",  [OP_SELECT] = "A != 0.0 ? B : C",
};

static int place_in(const NodeId *list, int count, NodeId id) {
    int place = 0;
    while (place < count && list[place] != id)
        place++;
    return place;
}

static bool add_once(NodeId *list, int *count, int room, NodeId id) {
    if (place_in(list, *count, id) < *count) return true;
    if (*count < room) list[*count] = id;
    return ++*count <= room;
}

static bool hoist(const Tape *tape, Hoisting *h, NodeId id, Rate user) {
    Rate rate = tape->nodes[id].rate;
    if (rate == RATE_CONSTANT || rate > RATE_INSTANCE || rate == user) return true;
    return rate < h->first_varying
               ? add_once(h->uniforms, &h->uniform_count, MAX_HOISTED_UNIFORMS, id)
               : add_once(h->varyings, &h->varying_count, MAX_HOISTED_VARYINGS, id);
}

static bool hoist_for(const Tape *tape, Hoisting *h, Rate first, Rate last,
                      const NodeId outputs[4]) {
    bool fits = true;
    for (const Node *node = tape->nodes + tape->first[first];
         fits && node < tape->nodes + tape->first[last + 1]; node++)
        fits = hoist(tape, h, node->a, last) && hoist(tape, h, node->b, last) &&
               hoist(tape, h, node->c, last);
    for (int i = 0; fits && i < 4; i++)
        fits = hoist(tape, h, outputs[i], last);
    return fits;
}

// Mesa 22's llvmpipe mixes up the channels of such a shader, unless it passes on one whole varying.
static bool is_one_color(const Tape *tape) {
    return tape->first[RATE_COLUMN] == tape->first[RATE_COUNT];
}

static bool hoist_for_fragment(const Tape *tape, Hoisting *hoisting, Rate first_varying) {
    Hoisting both = *hoisting;
    both.first_varying = first_varying;
    both.writes_fragment = hoist_for(tape, &both, RATE_COLUMN, RATE_PIXEL, tape->color);
    if (both.writes_fragment) *hoisting = both;
    return both.writes_fragment;
}

// A software rasteriser reads varyings faster than uniforms, so a cut shape has only those if they
// fit.
bool tape_plan_hoisting(const Tape *tape, bool in_vertex, Hoisting *hoisting) {
    *hoisting = (Hoisting){.first_varying = RATE_INSTANCE};
    if (in_vertex && !hoist_for(tape, hoisting, RATE_INSTANCE, RATE_INSTANCE, tape->bounds))
        return false;
    if (tape->complete && (in_vertex || !hoist_for_fragment(tape, hoisting, RATE_FRAME)))
        hoist_for_fragment(tape, hoisting, RATE_INSTANCE);
    if (!hoisting->writes_fragment || !is_one_color(tape)) return true;
    memcpy(hoisting->varyings, tape->color, sizeof tape->color);
    hoisting->varying_count = 4;
    return true;
}

typedef struct {
    StringBuilder *out;
    const Tape *tape;
    const Hoisting *hoisting;
    bool fragment;
} Writer;

// Counted from the stage's own first node, so that an edit to slower ones leaves its text alone.
static int local_number(const Writer *w, int id) {
    return id - w->tape->first[w->fragment ? RATE_COLUMN : RATE_INSTANCE];
}

static void write_operand(const Writer *w, NodeId id) {
    const Hoisting *h = w->hoisting;
    Node node = w->tape->nodes[id];
    int uniform = place_in(h->uniforms, h->uniform_count, id),
        varying = place_in(h->varyings, h->varying_count, id);
    if (node.rate == RATE_CONSTANT)
        string_append(w->out, "(%.8e)", node.value);
    else if (node.rate < h->first_varying)
        string_append(w->out, "hoisted[%d].%c", uniform / 4, "xyzw"[uniform % 4]);
    else if (node.rate <= RATE_INSTANCE && w->fragment)
        string_append(w->out, "v_hoisted%d.%c", varying / 4, "xyzw"[varying % 4]);
    else
        string_append(w->out, "t%d", local_number(w, id));
}

static void write_operation(const Writer *w, Node node) {
    if (node.op == OP_TEXTURE)
        string_append(w->out, "texture(%s, ", w->tape->inputs[(int)node.value / 4].name);
    for (const char *form = FORMS[node.op]; *form;) {
        int plain = (int)strcspn(form, "ABC");
        string_append(w->out, "%.*s", plain, form);
        form += plain;
        if (*form) write_operand(w, *form == 'A' ? node.a : *form == 'B' ? node.b : node.c), form++;
    }
    if (node.op == OP_TEXTURE) string_append(w->out, ")[%d]", (int)node.value % 4);
}

static void write_nodes(const Writer *w, Rate first, Rate last, const Params *params) {
    for (int id = w->tape->first[first]; id < w->tape->first[last + 1]; id++) {
        Node node = w->tape->nodes[id];
        string_append(w->out, "    float t%d = ", local_number(w, id));
        if (node.op != OP_INPUT)
            write_operation(w, node);
        else if (w->fragment)
            string_append(w->out, node.rate == RATE_COLUMN ? "p.x" : "p.y");
        else
            string_append(w->out, "param_%d[%d]",
                          (int)(w->tape->inputs[(int)node.value / 4].param - params->list),
                          (int)node.value % 4);
        string_append(w->out, ";\n");
    }
}

static void write_uniforms(const Writer *w) {
    const Hoisting *h = w->hoisting;
    if (h->uniform_count)
        string_append(w->out, "uniform vec4 hoisted[%d];\n", (h->uniform_count + 3) / 4);
}

static void write_vector(const Writer *w, const NodeId *ids, int count) {
    for (int i = 0; i < 4; i++) {
        string_append(w->out, i ? ", " : "vec4(");
        write_operand(w, i < count ? ids[i] : NODE_ZERO);
    }
    string_append(w->out, ");\n");
}

void tape_write_vertex(StringBuilder *out, const Tape *tape, const Hoisting *hoisting,
                       const Params *params) {
    Writer w = {out, tape, hoisting};
    write_uniforms(&w);
    string_append(out, "vec4 bounds() {\n");
    write_nodes(&w, RATE_INSTANCE, RATE_INSTANCE, params);
    for (int i = 0; i < hoisting->varying_count; i += 4) {
        string_append(out, "    v_hoisted%d = ", i / 4);
        write_vector(&w, hoisting->varyings + i, hoisting->varying_count - i);
    }
    if (is_one_color(tape)) // zeros that keep the linker from taking the varying apart
        string_append(out,
                      "    v_hoisted0 += vec4(lessThan(ivec4(quad_count), -ivec4(0, 1, 2, 3)));\n");
    string_append(out, "    return ");
    write_vector(&w, tape->bounds, 4);
    string_append(out, "}\n");
}

void tape_write_fragment(StringBuilder *out, const Tape *tape, const Hoisting *hoisting) {
    Writer w = {out, tape, hoisting, .fragment = true};
    write_uniforms(&w);
    for (const TapeInput *input = tape->inputs; input < tape->inputs + tape->input_count; input++)
        if (input->sampler && input->used)
            string_append(out, "uniform sampler2D %s;\n", input->name);
    string_append(out, "vec4 shade(vec2 p) {\n");
    write_nodes(&w, RATE_COLUMN, RATE_PIXEL, NULL);
    string_append(out, "    return ");
    if (is_one_color(tape))
        string_append(out, "v_hoisted0;\n");
    else
        write_vector(&w, tape->color, 4);
    string_append(out, "}\n");
}
