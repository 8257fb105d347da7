#include "engine/shape/tape.h"

#include "engine/base/hash.h"

static void mark_used(const Graph *graph, bool *used) {
    for (int i = graph->count - 1; i >= 0; i--)
        if (used[i])
            used[graph->nodes[i].a] = used[graph->nodes[i].b] = used[graph->nodes[i].c] = true;
}

// Keeps the nodes that lead to an output. No node is slower than one that it uses, so sorting them
// by rate keeps each after its operands.
static void copy_nodes(Tape *tape, const Graph *graph) {
    bool used[MAX_NODES] = {0};
    NodeId moved[MAX_NODES] = {0};
    for (int i = 0; i < 4; i++)
        used[tape->bounds[i]] = used[tape->color[i]] = true;
    mark_used(graph, used);
    int count = 0;
    for (Rate rate = 0; rate < RATE_COUNT; tape->first[++rate] = count)
        for (int i = 0; i < graph->count; i++) {
            Node node = graph->nodes[i];
            if (!used[i] || node.rate != rate) continue;
            if ((node.op == OP_INPUT && rate < RATE_COLUMN) || node.op == OP_TEXTURE)
                tape->inputs[(int)node.value / 4].used = true;
            tape->complete &= node.op != OP_UNKNOWN;
            moved[i] = (NodeId)count;
            tape->nodes[count++] =
                (Node){node.op, node.rate, moved[node.a], moved[node.b], moved[node.c], node.value};
        }
    for (int i = 0; i < 4; i++) {
        tape->bounds[i] = moved[tape->bounds[i]];
        tape->color[i] = moved[tape->color[i]];
    }
}

static Tape *record(Evaluator *e, const Params *params) {
    Value p = {{TYPE_FLOAT, 2},
               {graph_add(&e->graph, (Node){OP_INPUT, RATE_COLUMN}),
                graph_add(&e->graph, (Node){OP_INPUT, RATE_PIXEL})}};
    Value bounds = evaluator_call(e, token_read("shape_bounds"), NULL, 0);
    Value color = evaluator_call(e, token_read("shade"), &p, 1);
    for (int i = 0; i < 4; i++)
        if (e->graph.nodes[bounds.nodes[i]].rate > RATE_INSTANCE)
            eval_fail(e, "bounds() reads a texture or a hash");
    if (e->graph.full) eval_fail(e, "it is too long once unrolled");
    Tape *tape =
        e->failure ? NULL : calloc(1, sizeof *tape + (size_t)e->graph.count * sizeof(Node));
    if (!tape) return NULL;
    for (const ShaderInput *from = e->inputs; from < e->inputs + e->input_count; from++) {
        TapeInput *input = &tape->inputs[tape->input_count++];
        memcpy(input->name, from->name, sizeof input->name);
        input->sampler = from->type.base == TYPE_SAMPLER;
        if (from->rate == RATE_INSTANCE)
            input->param = params_find(params, from->name, strlen(from->name));
    }
    memcpy(tape->bounds, bounds.nodes, sizeof tape->bounds);
    memcpy(tape->color, color.nodes, sizeof tape->color);
    tape->complete = true;
    tape->paint_skipped = e->unknown_function;
    copy_nodes(tape, &e->graph);
    return tape;
}

// Without its paint, a shape can still be cut to its outline.
Tape *tape_record(const Tokens *tokens, const Params *params, Obstacle *obstacle) {
    Tape *tape = NULL;
    for (int attempt = 0; attempt < 2 && !tape; attempt++) {
        Evaluator *e = evaluator_create(tokens);
        if (!e) return NULL;
        e->unknown_function = attempt ? "paint" : NULL;
        tape = record(e, params);
        if (e->failure) *obstacle = (Obstacle){e->failed_at.offset, e->failure};
        evaluator_destroy(e);
    }
    return tape;
}

bool tape_may_jump(const Tape *tape) {
    for (int i = tape->first[RATE_COLUMN]; i < tape->first[RATE_COUNT]; i++) {
        Op op = tape->nodes[i].op;
        if (op == OP_FLOOR || op == OP_FRACT || op == OP_LESS || op == OP_EQUAL || op == OP_ATAN ||
            op == OP_TEXTURE)
            return true;
    }
    return !tape->complete;
}

bool uniform_value(const DrawList *list, float scale, const char *name, float value[4]) {
    const float size[4] = {list->width, list->height}, unit[4] = {scale};
    const float *found = strcmp(name, "target_size") == 0       ? size
                         : strcmp(name, "pixels_per_unit") == 0 ? unit
                                                                : draw_list_uniform(list, name);
    for (int i = 0; i < 4; i++)
        value[i] = found ? found[i] : 0;
    return found;
}

const char *tape_read_uniforms(const Tape *tape, const DrawList *list, float scale,
                               TapeInputs *inputs) {
    memset(inputs->values, 0, 4 * (size_t)tape->input_count * sizeof(float));
    const char *unset = NULL;
    for (int i = 0; i < tape->input_count; i++) {
        const TapeInput *input = &tape->inputs[i];
        if (input->used && !input->param && !input->sampler &&
            !uniform_value(list, scale, input->name, inputs->values + 4 * i))
            unset = input->name;
    }
    return unset;
}

void tape_read_params(const Tape *tape, const void *instance, TapeInputs *inputs) {
    for (int i = 0; i < tape->input_count; i++)
        if (tape->inputs[i].used && tape->inputs[i].param)
            param_read(tape->inputs[i].param, instance, inputs->values + 4 * i);
}

void tape_run(const Tape *tape, const TapeInputs *inputs, Rate rate, float values[MAX_NODES]) {
    for (int i = 0; i < tape->first[rate + 1]; i++) {
        Node node = tape->nodes[i];
        values[i] = node.op == OP_CONSTANT ? (float)node.value
                    : node.op == OP_INPUT
                        ? inputs->values[(int)node.value]
                        : (float)op_apply(node.op, values[node.a], values[node.b], values[node.c]);
    }
}

uint64_t tape_hash_outline(const Tape *tape, const float *values) {
    bool read[MAX_NODES];
    memset(read, 0, (size_t)tape->first[RATE_COUNT]);
    for (int i = 0; i < 4; i++)
        read[tape->bounds[i]] = true;
    read[tape->color[3]] = true;
    uint64_t hash = 0;
    for (int i = tape->first[RATE_COUNT] - 1; i >= 0; i--) {
        const Node *node = &tape->nodes[i];
        if (read[i] && node->rate >= RATE_COLUMN)
            read[node->a] = read[node->b] = read[node->c] = true;
        else if (read[i])
            hash = hash_bytes(hash, &values[i], sizeof values[i]);
    }
    return hash;
}
