#include "engine/glsl/value.h"

#include "engine/glsl/integers.h"

#include <math.h>
#include <string.h>

static NodeId component(const Value *value, int i) {
    return value ? value->nodes[type_components(value->type) == 1 ? 0 : i] : NODE_ZERO;
}

Value value_part(const Value *whole, Type type, int first) {
    if (first < 0 || first + type_components(type) > type_components(whole->type))
        return (Value){0};
    Value part = {type, .variable = whole->variable};
    for (int i = 0; i < type_components(type); i++) {
        part.nodes[i] = whole->nodes[first + i];
        part.places[i] = whole->places[first + i];
    }
    return part;
}

Value value_map(Graph *graph, Op op, const Value *a, const Value *b, const Value *c) {
    Value result = {op == OP_SELECT ? b->type : a->type};
    if (b && type_components(b->type) > type_components(result.type)) result.type = b->type;
    for (int i = 0; i < type_components(result.type); i++)
        result.nodes[i] = graph_op(graph, op, component(a, i), component(b, i), component(c, i));
    if (op == OP_LESS || op == OP_EQUAL) result.type.base = TYPE_BOOL;
    return result;
}

static NodeId convert(Graph *graph, NodeId node, BaseType from, BaseType to) {
    if (from == to || from == TYPE_BOOL) return node;
    if (to == TYPE_BOOL) return graph_not(graph, graph_op(graph, OP_EQUAL, node, NODE_ZERO, 0));
    if (to != TYPE_INT && to != TYPE_UINT) return node;
    if (from == TYPE_UINT) return int_from_uint(graph, node);
    if (from == TYPE_FLOAT) node = int_from_float(graph, node);
    return to == TYPE_UINT ? uint_from_int(graph, node) : node;
}

Value value_convert(Graph *graph, Value value, BaseType base) {
    for (int i = 0; i < type_components(value.type); i++)
        value.nodes[i] = convert(graph, value.nodes[i], value.type.base, base);
    value.type.base = base;
    value.variable = NULL;
    return value;
}

// From a scalar on its diagonal, or from another matrix.
static Value matrix_from(Type type, const Value *from) {
    Value matrix = {type};
    int rows = type.size / type.columns, columns = from->type.columns;
    int from_rows = columns ? from->type.size / columns : 0;
    for (int i = 0; i < type.size; i++)
        if (i / rows < columns && i % rows < from_rows)
            matrix.nodes[i] = from->nodes[i / rows * from_rows + i % rows];
        else if (i / rows == i % rows)
            matrix.nodes[i] = columns ? NODE_ONE : from->nodes[0];
    return matrix;
}

Value value_construct(Graph *graph, Type type, const Value *arguments, int count) {
    bool alone = count == 1 && !type.length;
    if (type.columns && alone && (arguments->type.columns || arguments->type.size == 1))
        return matrix_from(type, arguments);
    Value result = {type};
    int filled = 0, size = type_components(type);
    for (int i = 0; i < count; i++) {
        Value part = arguments[i];
        if (type.base != TYPE_STRUCT) part = value_convert(graph, part, type.base);
        for (int k = 0; filled < size && (alone || k < type_components(part.type)); k++)
            result.nodes[filled++] = component(&part, k);
    }
    return result;
}

static NodeId sum_of_products(Graph *graph, const NodeId *a, int a_step, const NodeId *b,
                              int count) {
    NodeId sum = NODE_ZERO;
    for (int i = 0; i < count; i++)
        sum = graph_op(graph, OP_ADD, graph_op(graph, OP_MULTIPLY, a[i * a_step], b[i], 0), sum, 0);
    return sum;
}

Value value_dot(Graph *graph, const Value *a, const Value *b) {
    return value_scalar(TYPE_FLOAT, sum_of_products(graph, a->nodes, 1, b->nodes, a->type.size));
}

// A vector is a row on the left, and a column on the right.
static Value matrix_product(Graph *graph, const Value *a, const Value *b) {
    int inner = a->type.columns ? a->type.columns : a->type.size;
    int rows = a->type.size / inner, columns = b->type.size / inner;
    if (rows * columns > MAX_COMPONENTS) return (Value){0};
    Value result = {{TYPE_FLOAT, rows * columns, a->type.columns ? b->type.columns : 0}};
    for (int i = 0; i < rows * columns; i++)
        result.nodes[i] =
            sum_of_products(graph, a->nodes + i % rows, rows, b->nodes + i / rows * inner, inner);
    return result;
}

Value value_index(Graph *graph, const Value *whole, NodeId index) {
    Type type = whole->type;
    if (type.length)
        type.length = 0;
    else
        type = (Type){type.base, type.columns ? type.size / type.columns : 1};
    Node known = graph->nodes[index];
    int last = type.size ? type_components(whole->type) / type.size - 1 : 0;
    if (known.op == OP_CONSTANT) // it may be out of range in code that does not run
        return value_part(whole, type, (int)fmax(0, fmin(known.value, last)) * type.size);
    Value result = value_part(whole, type, 0);
    for (int i = 1; i <= last; i++) {
        Value chosen =
            value_scalar(TYPE_BOOL, graph_op(graph, OP_EQUAL, index, graph_constant(graph, i), 0));
        Value element = value_part(whole, type, i * type.size);
        result = value_map(graph, OP_SELECT, &chosen, &element, &result);
    }
    result.variable = NULL;
    return result;
}

static Value compare(Graph *graph, const char *symbol, const Value *a, const Value *b) {
    bool ordered = *symbol == '<' || *symbol == '>', or_equal = ordered && symbol[1];
    Value each = !ordered                       ? value_map(graph, OP_EQUAL, a, b, NULL)
                 : (*symbol == '<') != or_equal ? value_map(graph, OP_LESS, a, b, NULL)
                                                : value_map(graph, OP_LESS, b, a, NULL);
    NodeId all = NODE_ONE;
    for (int i = 0; i < type_components(each.type); i++)
        all = graph_and(graph, all, each.nodes[i]);
    bool negated = or_equal || *symbol == '!' || *symbol == '^';
    return value_scalar(TYPE_BOOL, negated ? graph_not(graph, all) : all);
}

static Value whole_binary(Graph *graph, const char *symbol, const Value *a, const Value *b) {
    bool is_unsigned = a->type.base == TYPE_UINT;
    Value result = {{is_unsigned ? TYPE_UINT : TYPE_INT, (a->type.size > 1 ? a : b)->type.size}};
    for (int i = 0; i < result.type.size; i++)
        result.nodes[i] = (is_unsigned ? uint_operation : int_operation)(
            graph, symbol, component(a, i), component(b, i));
    return result;
}

Value value_binary(Graph *graph, const char *symbol, const Value *a, const Value *b) {
    if (!a->type.size || !b->type.size) return (Value){0};
    bool shifts = strcmp(symbol, "<<") == 0 || strcmp(symbol, ">>") == 0;
    if ((strchr("<>=!", *symbol) && !shifts) || strcmp(symbol, "^^") == 0)
        return compare(graph, symbol, a, b);
    if (a->type.base != TYPE_FLOAT && b->type.base != TYPE_FLOAT)
        return whole_binary(graph, symbol, a, b);
    if (*symbol == '*' && (a->type.columns || b->type.columns) && a->type.size > 1 &&
        b->type.size > 1)
        return matrix_product(graph, a, b);
    Op op = *symbol == '+'   ? OP_ADD
            : *symbol == '-' ? OP_SUBTRACT
            : *symbol == '*' ? OP_MULTIPLY
                             : OP_DIVIDE;
    Value result = value_map(graph, op, a, b, NULL);
    result.type.base = TYPE_FLOAT;
    return result;
}
