#include "engine/glsl/graph.h"

#include "engine/base/hash.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(Node) == 16, "nodes are compared as bytes, so they must have no padding");

void graph_begin(Graph *graph) {
    graph_constant(graph, 0);
    graph_constant(graph, 1);
}

// Only sums and products are followed, as those are how whole numbers outgrow a float.
static float likely_size(const Graph *graph, Node node) {
    static const float USUAL = 65536;
    const float *sizes = graph->sizes;
    switch ((Op)node.op) {
    case OP_CONSTANT: return fabsf((float)node.value);
    case OP_ADD:
    case OP_SUBTRACT: return sizes[node.a] + sizes[node.b];
    case OP_MULTIPLY: return sizes[node.a] * sizes[node.b];
    case OP_MIN:
    case OP_MAX: return fmaxf(sizes[node.a], sizes[node.b]);
    case OP_SELECT: return fmaxf(sizes[node.b], sizes[node.c]);
    case OP_ABS: return sizes[node.a];
    default: return USUAL;
    }
}

NodeId graph_add(Graph *graph, Node node) {
    size_t slot = hash_bytes(0, &node, sizeof node) >> 20;
    for (;; slot++) {
        NodeId *entry = &graph->by_hash[slot % (2 * MAX_NODES)];
        if (*entry &&
            memcmp(&graph->nodes[*entry - 1], &node, sizeof node) == 0) // NOLINT: no padding
            return *entry - 1;
        if (*entry) continue;
        graph->full |= graph->count == MAX_NODES;
        if (graph->full) return NODE_ZERO;
        graph->nodes[graph->count] = node;
        graph->sizes[graph->count] = likely_size(graph, node);
        *entry = (NodeId)++graph->count;
        return *entry - 1;
    }
}

// GLSL has no way to write an infinity, or what is not a number.
NodeId graph_constant(Graph *graph, double value) {
    if (!(fabs(value) < 3e38)) value = isnan(value) ? 0 : copysign(3e38, value);
    return graph_add(graph, (Node){OP_CONSTANT, RATE_CONSTANT, .value = value + 0.0});
}

NodeId graph_unknown(Graph *graph) {
    return graph_add(graph, (Node){OP_UNKNOWN, RATE_PIXEL, .value = graph->count});
}

double op_apply(Op op, double a, double b, double c) {
    switch (op) {
    case OP_ABS: return fabs(a);
    case OP_FLOOR: return floor(a);
    case OP_FRACT: return a - floor(a);
    case OP_TRIANGLE: return fabs(a - floor(a) - 0.5);
    case OP_SQRT: return sqrt(a);
    case OP_SIN: return sin(a);
    case OP_EXP2: return exp2(a);
    case OP_LOG2: return log2(a);
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return a / b;
    case OP_MIN: return b < a ? b : a;
    case OP_MAX: return b > a ? b : a;
    case OP_LESS: return a < b;
    case OP_EQUAL: return a == b;
    case OP_ATAN: return atan2(a, b);
    case OP_MIX: return a * (1 - c) + b * c;
    case OP_SELECT: return a != 0 ? b : c;
    default: return NAN;
    }
}

static bool is_constant(const Graph *graph, NodeId id, double value) {
    return graph->nodes[id].op == OP_CONSTANT && graph->nodes[id].value == value;
}

// Finds the two usual ways to write a triangle wave, given what is inside their abs(). Returns the
// x of fract(x) and sets the wave's height, or returns -1.
static int triangle_wave(const Graph *graph, Node inside, double *height) {
    if (inside.op != OP_SUBTRACT) return -1;
    Node saw = graph->nodes[inside.a];
    *height = 1;
    if (saw.op == OP_MULTIPLY && graph->nodes[saw.b].op == OP_CONSTANT) {
        *height = graph->nodes[saw.b].value;
        saw = graph->nodes[saw.a];
    }
    return saw.op == OP_FRACT && is_constant(graph, inside.b, *height / 2) ? saw.a : -1;
}

// A node that gives the same result with less work, or -1.
static int simplify(Graph *graph, Op op, NodeId a, NodeId b, NodeId c) {
    const Node *nodes = graph->nodes;
    double height;
    int x;
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT: return b == NODE_ZERO ? a : -1;
    case OP_MULTIPLY: return b == NODE_ONE ? a : b == NODE_ZERO ? b : -1;
    case OP_DIVIDE:
        if (nodes[b].rate >= RATE_COLUMN || nodes[a].rate < RATE_COLUMN) return -1;
        return graph_op(graph, OP_MULTIPLY, a, graph_op(graph, OP_DIVIDE, NODE_ONE, b, 0), 0);
    case OP_MIX: return c == NODE_ZERO || a == b ? a : c == NODE_ONE ? b : -1;
    case OP_SELECT:
        if (nodes[a].op == OP_CONSTANT) return a == NODE_ZERO ? c : b;
        return b == c ? b : b == NODE_ONE && c == NODE_ZERO ? a : -1;
    case OP_ABS:
        if ((x = triangle_wave(graph, nodes[a], &height)) < 0) return -1;
        NodeId wave = graph_op(graph, OP_TRIANGLE, (NodeId)x, 0, 0);
        return graph_op(graph, OP_MULTIPLY, wave, graph_constant(graph, fabs(height)), 0);
    default: return -1;
    }
}

NodeId graph_op(Graph *graph, Op op, NodeId a, NodeId b, NodeId c) {
    const Node *nodes = graph->nodes;
    if ((op == OP_ADD || op == OP_MULTIPLY) && nodes[a].rate < nodes[b].rate)
        return graph_op(graph, op, b, a, c); // so that a constant comes second
    uint8_t rate = nodes[a].rate > nodes[b].rate ? nodes[a].rate : nodes[b].rate;
    if (nodes[c].rate > rate) rate = nodes[c].rate;
    if (rate == RATE_CONSTANT)
        return graph_constant(graph, op_apply(op, nodes[a].value, nodes[b].value, nodes[c].value));
    int simpler = simplify(graph, op, a, b, c);
    return simpler >= 0 ? (NodeId)simpler : graph_add(graph, (Node){(uint8_t)op, rate, a, b, c});
}
