// A GLSL value whose components are nodes of a graph, and GLSL's operators on such values. The
// driver has checked the types, so these only have to be safe where they are wrong.
#pragma once

#include "engine/glsl/graph.h"

enum { MAX_COMPONENTS = 64 };

typedef enum {
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_UINT,
    TYPE_FLOAT,
    TYPE_SAMPLER,
    TYPE_STRUCT,
    TYPE_ANY
} BaseType;

typedef struct {
    BaseType base;
    int size;      // components, of one element if it is an array
    int columns;   // of a matrix, or else 0
    int length;    // of an array, or else 0
    int structure; // the token after a struct's opening brace
} Type;

typedef struct Variable Variable;

typedef struct {
    Type type;
    NodeId nodes[MAX_COMPONENTS];
    Variable *variable;             // if it can be assigned to
    uint8_t places[MAX_COMPONENTS]; // of each component in that variable
} Value;

static inline int type_components(Type type) {
    return type.size * (type.length ? type.length : 1);
}

static inline Value value_scalar(BaseType base, NodeId node) {
    return (Value){{base, 1}, {node}};
}

// A part of a value, which can be assigned to if the value can.
Value value_part(const Value *whole, Type type, int first);

// The operation on each component. A scalar goes with every component of a vector.
Value value_map(Graph *graph, Op op, const Value *a, const Value *b, const Value *c);

// Each component as float(), int() or bool() would give it.
Value value_convert(Graph *graph, Value value, BaseType base);

Value value_construct(Graph *graph, Type type, const Value *arguments, int count);
Value value_dot(Graph *graph, const Value *a, const Value *b);

// An element, a column or a component.
Value value_index(Graph *graph, const Value *whole, NodeId index);

// `symbol` is an operator such as "*" or "<=". The result is void if the types do not suit it.
Value value_binary(Graph *graph, const char *symbol, const Value *a, const Value *b);
