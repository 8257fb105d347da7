// Arithmetic on single numbers as an expression graph. Each node comes after those that it uses,
// no two nodes are alike, and whatever is constant has been worked out.
#pragma once

#include "engine/base/array.h"

#include <stdint.h>

enum { MAX_NODES = 16384 };

// A truth is 0 or 1.
typedef enum {
    OP_CONSTANT,
    OP_INPUT,   // `value` says which
    OP_UNKNOWN, // could be any number
    OP_ABS,
    OP_FLOOR,
    OP_FRACT,
    OP_TRIANGLE, // abs(fract(a) - 0.5), which has no jump though fract has
    OP_SQRT,
    OP_SIN,
    OP_EXP2,
    OP_LOG2,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MIN,
    OP_MAX,
    OP_LESS,
    OP_EQUAL,
    OP_ATAN,
    OP_TEXTURE, // at (a, b); `value` says which sampler and channel
    OP_MIX,
    OP_SELECT, // a ? b : c
} Op;

// How often a value changes. A node's rate is the highest among those that it uses.
typedef enum { RATE_CONSTANT, RATE_FRAME, RATE_INSTANCE, RATE_COLUMN, RATE_PIXEL, RATE_COUNT } Rate;

typedef uint16_t NodeId;
enum { NODE_ZERO, NODE_ONE }; // the first two of every graph

typedef struct {
    uint8_t op, rate;
    NodeId a, b, c; // NODE_ZERO where the operation takes fewer
    double value;
} Node;

typedef struct {
    Node nodes[MAX_NODES];
    float sizes[MAX_NODES];        // how large each is likely to get, either way from 0
    NodeId by_hash[2 * MAX_NODES]; // counting from 1
    int count;
    bool full; // some node was not added, so the results are wrong
} Graph;

// For a graph that is all zeros.
void graph_begin(Graph *graph);

NodeId graph_add(Graph *graph, Node node);
NodeId graph_constant(Graph *graph, double value);
NodeId graph_unknown(Graph *graph); // unlike any other
NodeId graph_op(Graph *graph, Op op, NodeId a, NodeId b, NodeId c);

static inline NodeId graph_not(Graph *graph, NodeId truth) {
    return graph_op(graph, OP_SUBTRACT, NODE_ONE, truth, 0);
}

static inline NodeId graph_and(Graph *graph, NodeId a, NodeId b) {
    return graph_op(graph, OP_SELECT, a, b, NODE_ZERO);
}

static inline NodeId graph_or(Graph *graph, NodeId a, NodeId b) {
    return graph_op(graph, OP_SELECT, a, NODE_ONE, b);
}

// The operation on plain numbers.
double op_apply(Op op, double a, double b, double c);
