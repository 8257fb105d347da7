// Types, structs and variables.
#include "engine/glsl/evaluator.h"

#include <stdio.h>

enum { MAX_STRUCT_DEPTH = 200 };

static const char TOO_LARGE[] = "an array or struct has more than 64 numbers";

static bool builtin_type(Token name, Type *type) {
    static const struct {
        const char *scalar, *vector;
        BaseType base;
    } BASES[] = {{"float", "vec", TYPE_FLOAT},      {"int", "ivec", TYPE_INT},
                 {"uint", "uvec", TYPE_UINT},       {"bool", "bvec", TYPE_BOOL},
                 {"sampler2D", NULL, TYPE_SAMPLER}, {"void", NULL, TYPE_VOID},
                 {"genType", NULL, TYPE_ANY}};
    int digit = name.text[name.length - 1] - '0';
    bool sized = digit >= 2 && digit <= 4;
    Token stem = {name.text, name.length - 1};
    for (size_t i = 0; i < sizeof BASES / sizeof *BASES; i++) {
        bool vector = sized && BASES[i].vector && token_is(stem, BASES[i].vector);
        *type = (Type){BASES[i].base, vector ? digit : BASES[i].base != TYPE_VOID};
        if (vector || token_is(name, BASES[i].scalar)) return true;
    }
    bool matrix = sized && token_is(stem, "mat");
    *type = matrix ? (Type){TYPE_FLOAT, digit * digit, digit} : (Type){0};
    return matrix;
}

// A struct's member, and where the next is declared.
typedef struct {
    Token name;
    Type type, element;
    int first; // component
    int next;  // token
} Member;

static bool next_member(Evaluator *e, Member *member) {
    int back = e->at;
    e->at = member->next;
    member->first += type_components(member->type);
    if (++e->depth > MAX_STRUCT_DEPTH) eval_fail(e, "it is nested too deeply");
    bool found = eval_accept(e, ",") || (eval_accept(e, ";"), eval_type(e, &member->element));
    if (found) member->name = eval_take(e);
    if (found) member->type = eval_array_suffix(e, member->element);
    if (!found) eval_expect(e, "}");
    e->depth--;
    member->next = e->at;
    e->at = back;
    return found && !e->failure;
}

static bool struct_type(Evaluator *e, Token name, Type *type) {
    const Global *global = evaluator_find(e, name, NULL);
    if (!global || !token_is(e->tokens[global->name - 1], "struct")) return false;
    Member member = {.next = global->name + 2};
    while (next_member(e, &member) && member.first <= MAX_COMPONENTS) {
    }
    if (member.first > MAX_COMPONENTS) return eval_fail(e, TOO_LARGE), false;
    *type = (Type){TYPE_STRUCT, member.first, .structure = global->name + 2};
    return true;
}

// With empty brackets the length is 1 until an initialiser or a constructor gives it.
Type eval_array_suffix(Evaluator *e, Type type) {
    if (!eval_accept(e, "[")) return type;
    double length =
        token_is(eval_peek(e), "]") ? 1 : e->graph.nodes[eval_expression(e).nodes[0]].value;
    eval_expect(e, "]");
    if (length >= 1 && length * type.size <= MAX_COMPONENTS && type.size)
        type.length = (int)length;
    else
        eval_fail(e, TOO_LARGE);
    return type;
}

bool eval_type(Evaluator *e, Type *type) {
    static const char *const QUALIFIERS[] = {"const",   "in",    "out",     "inout",
                                             "uniform", "highp", "mediump", "lowp"};
    int start = e->at;
    for (size_t i = 0; i < sizeof QUALIFIERS / sizeof *QUALIFIERS; i++)
        eval_accept(e, QUALIFIERS[i]);
    Token name = eval_peek(e);
    if (name.kind != TOKEN_NAME || !(builtin_type(name, type) || struct_type(e, name, type))) {
        e->at = start;
        return false;
    }
    eval_take(e);
    *type = eval_array_suffix(e, *type);
    return true;
}

static Value swizzle(Evaluator *e, const Value *vector, Token letters) {
    static const char LETTERS[] = "xyzwrgbastpq";
    Value result = {{vector->type.base, letters.length}, .variable = vector->variable};
    for (int i = 0; i < letters.length; i++) {
        const char *letter = strchr(LETTERS, letters.text[i]);
        if (!letter || i >= 4 || (letter - LETTERS) % 4 >= vector->type.size)
            return eval_fail(e, "this member is not followed");
        result.nodes[i] = vector->nodes[(letter - LETTERS) % 4];
        result.places[i] = vector->places[(letter - LETTERS) % 4];
    }
    return result;
}

Value eval_member(Evaluator *e, const Value *whole, Token name) {
    if (token_is(name, "length") && eval_accept(e, "(") && eval_accept(e, ")") &&
        whole->type.length)
        return value_scalar(TYPE_INT, graph_constant(&e->graph, whole->type.length));
    if (whole->type.base != TYPE_STRUCT) return swizzle(e, whole, name);
    for (Member member = {.next = whole->type.structure}; next_member(e, &member);)
        if (token_equal(member.name, name)) return value_part(whole, member.type, member.first);
    return eval_fail(e, "this member is not followed");
}

static void initialise(Variable *variable, Token name, Value value) {
    variable->name = name;
    variable->value = value;
    variable->value.variable = variable;
    for (int i = 0; i < MAX_COMPONENTS; i++)
        variable->value.places[i] = (uint8_t)i;
}

void eval_declare(Evaluator *e, Token name, Value value) {
    if (e->local_count == MAX_LOCALS) {
        eval_fail(e, "it has too many variables");
        return;
    }
    Variable *variable = &e->locals[e->local_count++];
    initialise(variable, name, value);
    variable->condition = e->call.running;
}

Value eval_initialiser(Evaluator *e, Type type) {
    type = eval_array_suffix(e, type);
    if (!eval_accept(e, "=")) return (Value){type};
    Value value = eval_assignment(e);
    if (type.base == TYPE_FLOAT) value.type.base = TYPE_FLOAT; // GLSL 3.30 converts an int
    return value;
}

static void read_input(Evaluator *e, ShaderInput input, NodeId *nodes) {
    Type type = input.type;
    if (type.length || type.columns || e->input_count == MAX_INPUTS) {
        eval_fail(e, "an input is an array or a matrix, or there are too many");
    } else if (type.base == TYPE_STRUCT) {
        size_t length = strlen(input.name);
        for (Member member = {.next = type.structure}; next_member(e, &member);) {
            snprintf(input.name + length, sizeof input.name - length, ".%.*s", member.name.length,
                     member.name.text);
            input.type = member.type;
            read_input(e, input, nodes + member.first);
        }
    } else {
        for (int i = 0; i < type.size; i++)
            nodes[i] =
                graph_add(&e->graph, (Node){OP_INPUT, input.rate, .value = 4 * e->input_count + i});
        e->inputs[e->input_count++] = input;
    }
}

Variable *evaluator_global(Evaluator *e, Global *global) {
    if (global->ready) return &global->variable;
    global->ready = true;
    int back = e->at;
    Call caller = e->call;
    e->call = (Call){e->local_count, NODE_ONE, NODE_ONE};
    e->at = global->start;
    Token first = eval_peek(e), name = e->tokens[global->name];
    Type type = {0};
    if (!eval_type(e, &type)) eval_fail(e, "this type is not followed");
    e->at = global->name + 1;
    Value value = eval_initialiser(e, type);
    if (token_is(first, "uniform") || token_is(first, "in")) {
        ShaderInput input = {"", value.type, *first.text == 'u' ? RATE_FRAME : RATE_INSTANCE,
                             first.offset};
        snprintf(input.name, sizeof input.name, "%.*s", name.length, name.text);
        read_input(e, input, value.nodes);
    }
    initialise(&global->variable, name, value);
    global->variable.global = true;
    e->call = caller;
    e->at = back;
    return &global->variable;
}
