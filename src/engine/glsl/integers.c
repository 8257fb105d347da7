#include "engine/glsl/integers.h"

#include <math.h>
#include <string.h>

// A float holds every whole number up to here, and a half added to it.
enum { MAX_EXACT = 1 << 23, MAX_DIVISOR = 4096 };

static NodeId unknown_between(Graph *graph, double min, double max) {
    NodeId above = graph_op(graph, OP_MAX, graph_unknown(graph), graph_constant(graph, min), 0);
    return graph_op(graph, OP_MIN, above, graph_constant(graph, max), 0);
}

static NodeId int_unknown(Graph *graph) {
    return unknown_between(graph, INT32_MIN, INT32_MAX);
}

NodeId uint_unknown(Graph *graph) {
    return unknown_between(graph, 0, UINT32_MAX);
}

// A result that may have outgrown a float is known only while it has not.
static NodeId if_exact(Graph *graph, NodeId x) {
    if (graph->sizes[x] < MAX_EXACT) return x;
    NodeId fits = graph_op(graph, OP_LESS, graph_op(graph, OP_ABS, x, 0, 0),
                           graph_constant(graph, MAX_EXACT), 0);
    return graph_op(graph, OP_SELECT, fits, x, int_unknown(graph));
}

static bool is_constant(const Graph *graph, NodeId id) {
    return graph->nodes[id].op == OP_CONSTANT;
}

static uint32_t bits_of(const Graph *graph, NodeId constant) {
    return (uint32_t)(int64_t)fmod(graph->nodes[constant].value, 0x1p32);
}

// The operands have been widened with or without their sign, as their type has it.
static uint32_t fold(const char *symbol, int64_t a, int64_t b) {
    switch (*symbol) {
    case '+': return (uint32_t)(a + b);
    case '-': return (uint32_t)(a - b);
    case '*': return (uint32_t)a * (uint32_t)b;
    case '&': return (uint32_t)(a & b);
    case '|': return (uint32_t)(a | b);
    case '^': return (uint32_t)(a ^ b);
    case '<': return (uint32_t)a << (b & 31);
    case '>': return (uint32_t)(a >> (b & 31));
    case '%': return b ? (uint32_t)(a % b) : 0;
    default: return b ? (uint32_t)(a / b) : 0;
    }
}

NodeId int_from_float(Graph *graph, NodeId x) {
    NodeId size = graph_op(graph, OP_FLOOR, graph_op(graph, OP_ABS, x, 0, 0), 0, 0);
    return graph_op(graph, OP_SELECT, graph_op(graph, OP_LESS, x, NODE_ZERO, 0),
                    graph_op(graph, OP_SUBTRACT, NODE_ZERO, size, 0), size);
}

NodeId int_from_uint(Graph *graph, NodeId x) {
    if (is_constant(graph, x)) return graph_constant(graph, (int32_t)bits_of(graph, x));
    NodeId fits = graph_op(graph, OP_LESS, x, graph_constant(graph, MAX_EXACT), 0);
    return graph_op(graph, OP_SELECT, fits, x, int_unknown(graph));
}

NodeId uint_from_int(Graph *graph, NodeId x) {
    return is_constant(graph, x) ? graph_constant(graph, bits_of(graph, x)) : uint_unknown(graph);
}

// For / and %, and for a shift or a mask that does the same.
static NodeId divide(Graph *graph, char symbol, NodeId a, double divisor) {
    // The half keeps a quotient that should be whole from being rounded down.
    NodeId b = graph_constant(graph, divisor), half = graph_constant(graph, 0.5);
    if (symbol == '/' || symbol == '%') a = if_exact(graph, a);
    if (symbol == '/')
        half = graph_op(graph, OP_SUBTRACT, half, graph_op(graph, OP_LESS, a, NODE_ZERO, 0), 0);
    if (symbol == '/' || symbol == '%') a = graph_op(graph, OP_ADD, a, half, 0);
    NodeId quotient = graph_op(graph, OP_DIVIDE, a, b, 0);
    if (symbol == '/') return int_from_float(graph, quotient);
    quotient = graph_op(graph, OP_FLOOR, quotient, 0, 0);
    if (symbol == '>') return quotient;
    NodeId rest = graph_op(graph, OP_SUBTRACT, a, graph_op(graph, OP_MULTIPLY, quotient, b, 0), 0);
    return symbol == '&' ? rest : graph_op(graph, OP_SUBTRACT, rest, half, 0);
}

NodeId int_operation(Graph *graph, const char *symbol, NodeId a, NodeId b) {
    if (is_constant(graph, a) && is_constant(graph, b))
        return graph_constant(
            graph, (int32_t)fold(symbol, (int32_t)bits_of(graph, a), (int32_t)bits_of(graph, b)));
    if (strchr("+-*", *symbol)) {
        Op op = *symbol == '+' ? OP_ADD : *symbol == '-' ? OP_SUBTRACT : OP_MULTIPLY;
        return if_exact(graph, graph_op(graph, op, a, b, 0));
    }
    uint32_t number = is_constant(graph, b) ? bits_of(graph, b) : UINT32_MAX;
    if (number > MAX_DIVISOR) return int_unknown(graph);
    if (*symbol == '&' && (number & (number + 1)) == 0) return divide(graph, '&', a, number + 1);
    if (!strchr("/%>", *symbol)) return int_unknown(graph);
    return divide(graph, *symbol, a, *symbol == '>' ? exp2(number & 31) : number);
}

// A hash usually ends with one of these, which gives it a smaller limit.
NodeId uint_operation(Graph *graph, const char *symbol, NodeId a, NodeId b) {
    if (!is_constant(graph, b)) return uint_unknown(graph);
    uint32_t number = bits_of(graph, b);
    if (is_constant(graph, a))
        return graph_constant(graph, fold(symbol, bits_of(graph, a), number));
    if (*symbol == '&' || (*symbol == '%' && number)) return unknown_between(graph, 0, number);
    if (*symbol == '>' || (*symbol == '/' && number))
        return unknown_between(graph, 0, fold(symbol, UINT32_MAX, number));
    return uint_unknown(graph);
}
