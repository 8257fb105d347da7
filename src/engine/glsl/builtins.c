#include "engine/glsl/builtins.h"

#include "engine/glsl/integers.h"

// clang-format off
const char BUILTIN_FUNCTIONS[] =
    "genType clamp(genType x, genType a, genType b) { return min(max(x, a), b); }"
    "genType step(genType edge, genType x) { return 1.0 - lessThan(x, edge); }"
    "genType sign(genType x) { return 0 * x + lessThan(0.0, x) - lessThan(x, 0.0); }"
    "genType ceil(genType x) { return -floor(-x); }"
    "genType trunc(genType x) { return sign(x) * floor(abs(x)); }"
    "genType round(genType x) { return floor(x + 0.5); }"
    "genType mod(genType x, genType y) { return x - y * floor(x / y); }"
    "genType smoothstep(genType a, genType b, genType x) {"
    "    genType t = clamp((x - a) / (b - a), 0.0, 1.0); return t * t * (3.0 - 2.0 * t); }"
    "genType radians(genType x) { return x * 0.0174532925; }"
    "genType degrees(genType x) { return x * 57.2957795; }"
    "genType cos(genType x) { return sin(x + 1.57079633); }"
    "genType tan(genType x) { return sin(x) / cos(x); }"
    "genType atan(genType x) { return atan(x, 1.0); }"
    "genType asin(genType x) { return atan(x, sqrt(1.0 - x * x)); }"
    "genType acos(genType x) { return atan(sqrt(1.0 - x * x), x); }"
    "genType exp(genType x) { return exp2(x * 1.44269504); }"
    "genType log(genType x) { return log2(x) * 0.693147181; }"
    "genType pow(genType x, genType y) { return exp2(y * log2(x)); }"
    "genType tanh(genType x) { return 1.0 - 2.0 / (exp(2.0 * clamp(x, -10.0, 10.0)) + 1.0); }"
    "genType inversesqrt(genType x) { return 1.0 / sqrt(x); }"
    "float length(genType x) { return sqrt(dot(x, x)); }"
    "float distance(genType a, genType b) { return length(a - b); }"
    "genType normalize(genType x) { return x / length(x); }"
    "genType reflect(genType i, genType n) { return i - 2.0 * dot(n, i) * n; }"
    "vec3 cross(vec3 a, vec3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }"
    "genType greaterThan(genType a, genType b) { return lessThan(b, a); }"
    "bool any(genType x) { return dot(x, x) > 0.0; }"
    "bool all(genType x) { return !any(1.0 - x); }";
// clang-format on

Value builtin_unknown(Graph *graph) {
    Value value = {{TYPE_FLOAT, 4}};
    for (int i = 0; i < 4; i++)
        value.nodes[i] = graph_unknown(graph);
    return value;
}

static Value sample(Graph *graph, const Value *sampler, const Value *at) {
    Node input = graph->nodes[sampler->nodes[0]];
    if (input.op != OP_INPUT || sampler->type.base != TYPE_SAMPLER) return (Value){0};
    Value texel = {{TYPE_FLOAT, 4}};
    for (int i = 0; i < 4; i++)
        texel.nodes[i] = graph_add(graph, (Node){OP_TEXTURE, RATE_PIXEL, at->nodes[0], at->nodes[1],
                                                 .value = input.value + i});
    return texel;
}

static Value unknown_bits(Graph *graph, const Value *of) {
    Value bits = {{TYPE_UINT, of->type.size}};
    for (int i = 0; i < bits.type.size; i++)
        bits.nodes[i] = uint_unknown(graph);
    return bits;
}

Value builtin_call(Graph *graph, Token name, const Value *arguments, int count) {
    static const struct {
        const char *name;
        int count;
        Op op;
    } OPS[] = {{"abs", 1, OP_ABS},   {"floor", 1, OP_FLOOR},   {"fract", 1, OP_FRACT},
               {"sqrt", 1, OP_SQRT}, {"sin", 1, OP_SIN},       {"exp2", 1, OP_EXP2},
               {"log2", 1, OP_LOG2}, {"min", 2, OP_MIN},       {"max", 2, OP_MAX},
               {"atan", 2, OP_ATAN}, {"lessThan", 2, OP_LESS}, {"equal", 2, OP_EQUAL},
               {"mix", 3, OP_MIX}};
    if (count == 2 && token_is(name, "dot")) return value_dot(graph, arguments, arguments + 1);
    if (count == 3 && token_is(name, "mix") && arguments[2].type.base == TYPE_BOOL)
        return value_map(graph, OP_SELECT, arguments + 2, arguments + 1, arguments);
    if (count == 1 && token_is(name, "floatBitsToUint")) return unknown_bits(graph, arguments);
    if (count == 2 && token_is(name, "texture")) return sample(graph, arguments, arguments + 1);
    for (size_t i = 0; i < sizeof OPS / sizeof *OPS; i++)
        if (count == OPS[i].count && token_is(name, OPS[i].name))
            return value_map(graph, OPS[i].op, arguments, count > 1 ? arguments + 1 : NULL,
                             count > 2 ? arguments + 2 : NULL);
    return (Value){0};
}
