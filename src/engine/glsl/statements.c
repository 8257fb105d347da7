// Statements and function calls.
#include "engine/glsl/builtins.h"
#include "engine/glsl/evaluator.h"

enum { MAX_DEPTH = 96, MAX_ITERATIONS = 256 };

static void declaration_or_expression(Evaluator *e) {
    int start = e->at;
    Type type;
    if (eval_type(e, &type) && eval_peek(e).kind == TOKEN_NAME) {
        do {
            Token name = eval_take(e);
            eval_declare(e, name, eval_initialiser(e, type));
        } while (eval_accept(e, ","));
    } else {
        e->at = start;
        if (!token_is(eval_peek(e), ";")) eval_expression(e);
    }
    eval_expect(e, ";");
}

// Returns the condition under which what follows runs.
static NodeId run_under(Evaluator *e, NodeId condition) {
    int locals = e->local_count;
    e->call.running = condition;
    eval_statement(e);
    e->local_count = locals;
    return e->call.running;
}

static void if_statement(Evaluator *e) {
    Graph *graph = &e->graph;
    eval_expect(e, "(");
    NodeId condition = eval_truth(e, eval_expression(e)), before = e->call.running;
    eval_expect(e, ")");
    NodeId yes = graph_and(graph, before, condition),
           no = graph_and(graph, before, graph_not(graph, condition));
    NodeId after_yes = run_under(e, yes), after_no = eval_accept(e, "else") ? run_under(e, no) : no;
    e->call.running =
        after_yes == yes && after_no == no ? before : graph_or(graph, after_yes, after_no);
}

static void skip_to_closing_bracket(Evaluator *e) {
    for (int depth = 1; depth > 0 && !e->failure;)
        depth += token_nesting(eval_take(e));
}

// The body is read once more with nothing running, which finds its end.
static void loop(Evaluator *e, bool counted) {
    Graph *graph = &e->graph;
    Call outer = e->call;
    int first_own = e->local_count;
    eval_expect(e, "(");
    if (counted) declaration_or_expression(e);
    e->call.broken = NODE_ZERO;
    for (int test = e->at, iteration = 0; !e->failure; iteration++) {
        if (iteration > MAX_ITERATIONS) eval_fail(e, "a loop has no constant end within 256 turns");
        e->at = test;
        NodeId holds = token_is(eval_peek(e), ";") ? NODE_ONE : eval_truth(e, eval_expression(e));
        NodeId entered = graph_and(graph, e->call.running, holds);
        e->call.broken = graph_or(graph, e->call.broken,
                                  graph_and(graph, e->call.running, graph_not(graph, holds)));
        int step = e->at + 1;
        skip_to_closing_bracket(e);
        e->call.continued = NODE_ZERO;
        NodeId finished = run_under(e, entered);
        e->call.running = graph_or(graph, finished, e->call.continued);
        if (e->call.running == NODE_ZERO) break;
        for (int i = first_own; i < e->local_count; i++)
            e->locals[i].condition = e->call.running;
        e->at = step;
        if (counted && !token_is(eval_peek(e), ")")) eval_expression(e);
    }
    e->call.running = e->call.returns == outer.returns ? outer.running : e->call.broken;
    e->call.broken = outer.broken;
    e->call.continued = outer.continued;
    e->local_count = first_own;
}

// A case runs if it matches, or if the one before falls through to it.
static void switch_statement(Evaluator *e) {
    Graph *graph = &e->graph;
    Call outer = e->call;
    int locals = e->local_count;
    eval_expect(e, "(");
    NodeId chosen = eval_expression(e).nodes[0], unmatched = outer.running;
    eval_expect(e, ")");
    eval_expect(e, "{");
    e->call.running = e->call.broken = NODE_ZERO;
    for (bool past_default = false; !eval_accept(e, "}") && !e->failure;) {
        bool is_case = eval_accept(e, "case");
        if (!is_case && !eval_accept(e, "default")) {
            eval_statement(e);
            continue;
        }
        if (past_default) eval_fail(e, "a case after the default is not followed");
        past_default = !is_case;
        NodeId matches =
            is_case ? graph_op(graph, OP_EQUAL, chosen, eval_expression(e).nodes[0], 0) : NODE_ONE;
        eval_expect(e, ":");
        e->call.running = graph_or(graph, e->call.running, graph_and(graph, unmatched, matches));
        unmatched = graph_and(graph, unmatched, graph_not(graph, matches));
    }
    bool all_arrive = e->call.returns == outer.returns && e->call.continued == outer.continued;
    e->call.running =
        all_arrive ? outer.running
                   : graph_or(graph, graph_or(graph, e->call.running, e->call.broken), unmatched);
    e->call.broken = outer.broken;
    e->local_count = locals;
}

static void return_statement(Evaluator *e) {
    Value value = token_is(eval_peek(e), ";") ? (Value){0} : eval_expression(e);
    Value running = value_scalar(TYPE_BOOL, e->call.running);
    value.variable = NULL;
    e->call.result = e->call.returns++
                         ? value_map(&e->graph, OP_SELECT, &running, &value, &e->call.result)
                         : value;
}

void eval_statement(Evaluator *e) {
    if (++e->depth > MAX_DEPTH) eval_fail(e, "it is nested too deeply");
    Token first = eval_peek(e);
    if (eval_accept(e, "{")) {
        int locals = e->local_count;
        while (!eval_accept(e, "}") && !e->failure)
            eval_statement(e);
        e->local_count = locals;
    } else if (eval_accept(e, "if")) {
        if_statement(e);
    } else if (eval_accept(e, "switch")) {
        switch_statement(e);
    } else if (eval_accept(e, "for") || eval_accept(e, "while")) {
        loop(e, *first.text == 'f');
    } else if (eval_accept(e, "return") || eval_accept(e, "break") || eval_accept(e, "continue")) {
        NodeId *gone = *first.text == 'b' ? &e->call.broken : &e->call.continued;
        if (*first.text == 'r')
            return_statement(e);
        else
            *gone = graph_or(&e->graph, *gone, e->call.running);
        e->call.running = NODE_ZERO;
        eval_expect(e, ";");
    } else {
        declaration_or_expression(e);
    }
    e->depth--;
}

static bool types_match(Type wanted, Type given) {
    return wanted.base == TYPE_ANY ||
           (wanted.base == given.base && wanted.size == given.size &&
            wanted.columns == given.columns && wanted.length == given.length &&
            wanted.structure == given.structure);
}

// Declares the function's parameters, and stops at its body. False if it has none, or takes other
// arguments. `outputs` gets a bit for each that is copied back.
static bool bind(Evaluator *e, const Global *function, const Value *arguments, int count,
                 unsigned *outputs) {
    e->at = function->name + 1;
    e->local_count = e->call.first_local;
    *outputs = 0;
    if (!eval_accept(e, "(") || count > MAX_ARGUMENTS) return false;
    eval_accept(e, "void");
    for (int i = 0; i < count; i++) {
        if (i > 0 && !eval_accept(e, ",")) return false;
        *outputs |= (unsigned)(token_is(eval_peek(e), "out") || token_is(eval_peek(e), "inout"))
                    << i;
        Type type;
        if (!eval_type(e, &type) || eval_peek(e).kind != TOKEN_NAME) return false;
        Token name = eval_take(e);
        if (!types_match(eval_array_suffix(e, type), arguments[i].type)) return false;
        eval_declare(e, name, arguments[i]);
    }
    return eval_accept(e, ")") && token_is(eval_peek(e), "{");
}

Value evaluator_call(Evaluator *e, Token name, Value *arguments, int count) {
    if (e->unknown_function && token_is(name, e->unknown_function))
        return builtin_unknown(&e->graph);
    Call caller = e->call;
    int back = e->at;
    unsigned outputs;
    e->call = (Call){e->local_count, graph_and(&e->graph, caller.called, caller.running), NODE_ONE};
    Global *function = evaluator_find(e, name, NULL);
    while (function && !bind(e, function, arguments, count, &outputs))
        function = evaluator_find(e, name, function);
    if (function) eval_statement(e);
    Call callee = e->call;
    e->call = caller;
    e->at = back;
    for (int i = 0; function && i < count && !e->failure; i++)
        if (outputs >> i & 1)
            eval_assign(e, &arguments[i], &e->locals[callee.first_local + i].value);
    e->local_count = callee.first_local;
    if (function) return callee.result;
    Value result = builtin_call(&e->graph, name, arguments, count);
    return result.type.size ? result : eval_fail(e, "this function is not followed");
}
