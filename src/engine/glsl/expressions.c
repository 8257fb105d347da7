// Expressions, by precedence climbing.
#include "engine/glsl/evaluator.h"

#include <math.h>
#include <stdio.h>

enum { MAX_DEPTH = 96, LOGICAL_OR = 1, LOGICAL_AND = 3 };

// 0 for what is not a binary operator.
static int precedence(Token token) {
    static const char *const LEVELS[][4] = {
        {"||"},       {"^^"},     {"&&"},         {"|"},
        {"^"},        {"&"},      {"==", "!="},   {"<", ">", "<=", ">="},
        {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};
    for (size_t level = 0; token.kind == TOKEN_SYMBOL && level < sizeof LEVELS / sizeof *LEVELS;
         level++)
        for (int i = 0; i < 4 && LEVELS[level][i]; i++)
            if (token_is(token, LEVELS[level][i])) return (int)level + 1;
    return 0;
}

NodeId eval_truth(Evaluator *e, Value value) {
    return value_convert(&e->graph, value, TYPE_BOOL).nodes[0];
}

// A variable exists only under the condition that it was declared under, so no select is needed
// for that one. This keeps a loop's counter constant.
void eval_assign(Evaluator *e, const Value *target, const Value *value) {
    Variable *variable = target->variable;
    if (!variable) {
        eval_fail(e, "this assignment is not followed");
        return;
    }
    NodeId when = variable->global ? graph_and(&e->graph, e->call.called, e->call.running)
                  : variable->condition == e->call.running ? NODE_ONE
                                                           : e->call.running;
    for (int i = 0; i < type_components(target->type); i++) {
        NodeId *node = &variable->value.nodes[target->places[i]];
        *node = graph_op(&e->graph, OP_SELECT, when, value->nodes[i], *node);
    }
}

static Value apply(Evaluator *e, const char *symbol, int length, const Value *a, const Value *b) {
    char text[4];
    snprintf(text, sizeof text, "%.*s", length, symbol);
    Value result = value_binary(&e->graph, text, a, b);
    return result.type.size ? result : eval_fail(e, "this operation is not followed");
}

static Value number(Evaluator *e, Token token) {
    char *end;
    double value = (double)strtoll(token.text, &end, 0);
    if (end == token.text + token.length)
        return value_scalar(TYPE_INT,
                            graph_constant(&e->graph, (int32_t)(int64_t)fmod(value, 0x1p32)));
    if (*end == 'u' || *end == 'U')
        return value_scalar(TYPE_UINT, graph_constant(&e->graph, value));
    return value_scalar(TYPE_FLOAT, graph_constant(&e->graph, (float)strtod(token.text, NULL)));
}

static Value variable_named(Evaluator *e, Token name) {
    for (int i = e->local_count - 1; i >= e->call.first_local; i--)
        if (token_equal(e->locals[i].name, name)) return e->locals[i].value;
    if (token_is(name, "true") || token_is(name, "false"))
        return value_scalar(TYPE_BOOL, *name.text == 't' ? NODE_ONE : NODE_ZERO);
    Global *global = evaluator_find(e, name, NULL);
    return global ? evaluator_global(e, global)->value : eval_fail(e, "this name is not followed");
}

// Of a function, or of a constructor if `type` is not NULL.
static Value call(Evaluator *e, Token name, const Type *type) {
    ARRAY(Value) arguments = {0};
    eval_expect(e, "(");
    while (!eval_accept(e, ")") && !e->failure) {
        if (arguments.count) eval_expect(e, ",");
        Value argument = eval_assignment(e);
        if (!array_push(&arguments, argument)) eval_fail(e, "out of memory");
    }
    int count = (int)arguments.count;
    Type made = type ? *type : (Type){0};
    if (made.length) made.length = count;
    if (type && (!count || type_components(made) > MAX_COMPONENTS))
        eval_fail(e, "an array has more than 64 numbers");
    Value result = e->failure ? (Value){0}
                   : type     ? value_construct(&e->graph, made, arguments.items, count)
                              : evaluator_call(e, name, arguments.items, count);
    array_free(&arguments);
    return result;
}

static Value primary(Evaluator *e) {
    Type type;
    if (eval_type(e, &type)) return call(e, eval_peek(e), &type);
    Token token = eval_take(e);
    if (token.kind == TOKEN_NUMBER) return number(e, token);
    if (token.kind == TOKEN_NAME)
        return token_is(eval_peek(e), "(") ? call(e, token, NULL) : variable_named(e, token);
    if (!token_is(token, "(")) return eval_fail(e, "this syntax is not followed");
    Value inside = eval_expression(e);
    eval_expect(e, ")");
    return inside;
}

static Value increment(Evaluator *e, Token symbol, const Value *target) {
    Value one = value_scalar(target->type.base, NODE_ONE),
          changed = apply(e, symbol.text, 1, target, &one);
    eval_assign(e, target, &changed);
    return changed;
}

static Value postfix(Evaluator *e) {
    for (Value value = primary(e);;) {
        Token token = eval_peek(e);
        if (eval_accept(e, ".")) {
            value = eval_member(e, &value, eval_take(e));
        } else if (eval_accept(e, "[")) {
            value = value_index(&e->graph, &value, eval_expression(e).nodes[0]);
            eval_expect(e, "]");
        } else if (eval_accept(e, "++") || eval_accept(e, "--")) {
            increment(e, token, &value);
        } else {
            return value;
        }
    }
}

static Value unary(Evaluator *e) {
    if (++e->depth > MAX_DEPTH) eval_fail(e, "it is nested too deeply");
    Token token = eval_peek(e);
    bool prefixed = token.kind == TOKEN_SYMBOL && strchr("+-!", *token.text) && eval_take(e).kind;
    Value value = prefixed ? unary(e) : postfix(e), zero = value_scalar(value.type.base, NODE_ZERO);
    e->depth--;
    if (!prefixed) return value;
    if (*token.text == '!')
        return value_scalar(TYPE_BOOL, graph_not(&e->graph, eval_truth(e, value)));
    return token.length == 2 ? increment(e, token, &value) : apply(e, token.text, 1, &zero, &value);
}

// What an operand assigns to changes only where the condition holds.
static Value under(Evaluator *e, NodeId condition, Value (*read)(Evaluator *, int), int level) {
    NodeId outer = e->call.running;
    e->call.running = graph_and(&e->graph, outer, condition);
    if (++e->depth > MAX_DEPTH) eval_fail(e, "it is nested too deeply");
    Value value = read(e, level);
    e->depth--;
    e->call.running = outer;
    return value;
}

static Value binary(Evaluator *e, int lowest) {
    Value left = unary(e);
    for (int level; (level = precedence(eval_peek(e))) >= lowest;) {
        Token symbol = eval_take(e);
        if (level == LOGICAL_AND || level == LOGICAL_OR) {
            NodeId a = eval_truth(e, left),
                   needed = level == LOGICAL_AND ? a : graph_not(&e->graph, a);
            NodeId b = eval_truth(e, under(e, needed, binary, level + 1));
            left = value_scalar(TYPE_BOOL,
                                (level == LOGICAL_AND ? graph_and : graph_or)(&e->graph, a, b));
        } else {
            Value right = binary(e, level + 1);
            left = apply(e, symbol.text, symbol.length, &left, &right);
        }
    }
    return left;
}

static Value assignment(Evaluator *e, int level) {
    Value left = binary(e, level);
    if (eval_accept(e, "?")) {
        Value condition = value_convert(&e->graph, left, TYPE_BOOL);
        Value yes = under(e, condition.nodes[0], assignment, level);
        eval_expect(e, ":");
        Value no = under(e, graph_not(&e->graph, condition.nodes[0]), assignment, level);
        return value_map(&e->graph, OP_SELECT, &condition, &yes, &no);
    }
    Token symbol = eval_peek(e);
    if (symbol.kind != TOKEN_SYMBOL || symbol.text[symbol.length - 1] != '=') return left;
    eval_take(e);
    Value right = under(e, NODE_ONE, assignment, level);
    if (symbol.length > 1) right = apply(e, symbol.text, symbol.length - 1, &left, &right);
    eval_assign(e, &left, &right);
    return right;
}

Value eval_assignment(Evaluator *e) {
    return assignment(e, LOGICAL_OR);
}

Value eval_expression(Evaluator *e) {
    Value value = eval_assignment(e);
    while (eval_accept(e, ","))
        value = eval_assignment(e);
    return value;
}
