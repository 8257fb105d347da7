// GLSL's int and uint, as far as a graph of floats can follow them. What it cannot work out
// exactly, such as a hash, becomes an unknown within the limits of its type.
#pragma once

#include "engine/glsl/graph.h"

// `symbol` is one of + - * / % << >> & | ^.
NodeId int_operation(Graph *graph, const char *symbol, NodeId a, NodeId b);
NodeId uint_operation(Graph *graph, const char *symbol, NodeId a, NodeId b);

NodeId int_from_float(Graph *graph, NodeId x);
NodeId int_from_uint(Graph *graph, NodeId x);
NodeId uint_from_int(Graph *graph, NodeId x);

NodeId uint_unknown(Graph *graph);
