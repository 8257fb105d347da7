// The evaluator's life, its place in the tokens, and its list of top-level declarations.
#include "engine/glsl/evaluator.h"

#include "engine/glsl/builtins.h"

enum { MAX_STEPS = 2000000, MAX_GLOBALS = 4096 };

Value eval_fail(Evaluator *e, const char *cause) {
    if (!e->failure) e->failed_at = e->tokens[e->at > 0 ? e->at - 1 : 0];
    if (!e->failure) e->failure = cause;
    return (Value){0};
}

Token eval_take(Evaluator *e) {
    if (++e->steps > MAX_STEPS || e->graph.full) eval_fail(e, "it is too long once unrolled");
    Token token = eval_peek(e);
    if (token.kind == TOKEN_END)
        eval_fail(e, "the text ends too soon");
    else
        e->at++;
    return token;
}

bool eval_accept(Evaluator *e, const char *text) {
    return token_is(eval_peek(e), text) && eval_take(e).kind;
}

void eval_expect(Evaluator *e, const char *text) {
    if (!token_is(eval_take(e), text)) eval_fail(e, "this syntax is not followed");
}

// Outside brackets and initialisers, a name is being declared if no other name follows it.
static bool list_globals(Evaluator *e) {
    const Token *tokens = e->tokens;
    bool in_initialiser = false, in_function = false;
    for (int i = 0, start = 0, depth = 0; i < e->end; i++) {
        if (depth == 0 && !in_initialiser && i > start && tokens[i].kind == TOKEN_NAME &&
            tokens[i + 1].kind == TOKEN_SYMBOL) {
            bool is_type = token_is(tokens[i + 1], "[") && token_is(tokens[i - 1], "const");
            in_function = token_is(tokens[i + 1], "(");
            if (!is_type &&
                (e->globals.count == MAX_GLOBALS || !array_push(&e->globals, (Global){start, i})))
                return false;
        }
        depth += token_nesting(tokens[i]);
        if (depth != 0) continue;
        if (token_is(tokens[i], "=") || token_is(tokens[i], ","))
            in_initialiser = *tokens[i].text == '=';
        if (!token_is(tokens[i], ";") && !(in_function && token_is(tokens[i], "}"))) continue;
        start = i + 1;
        in_initialiser = in_function = false;
    }
    return true;
}

// GLSL's own functions come last, so that the shader's are found first.
static Token *with_builtins(const Tokens *tokens, int *count) {
    Tokens all = {0};
    bool good = true;
    for (size_t i = 0; good && i + 1 < tokens->count; i++)
        good = array_push(&all, tokens->items[i]);
    for (Token token = token_read(BUILTIN_FUNCTIONS); good; token = token_after(token))
        if (!(good = array_push(&all, token)) || token.kind == TOKEN_END) break;
    if (!good) array_free(&all);
    *count = (int)all.count - 1;
    return all.items;
}

Evaluator *evaluator_create(const Tokens *tokens) {
    Evaluator *e = calloc(1, sizeof *e);
    if (!e) return NULL;
    graph_begin(&e->graph);
    e->call = (Call){.called = NODE_ONE, .running = NODE_ONE};
    e->tokens = with_builtins(tokens, &e->end);
    if (!e->tokens) {
        free(e);
        return NULL;
    }
    if (!list_globals(e)) eval_fail(e, "it has too many declarations");
    return e;
}

void evaluator_destroy(Evaluator *e) {
    if (!e) return;
    free((Token *)e->tokens);
    array_free(&e->globals);
    free(e);
}

Global *evaluator_find(Evaluator *e, Token name, Global *after) {
    for (size_t i = after ? (size_t)(after - e->globals.items) + 1 : 0; i < e->globals.count; i++)
        if (token_equal(e->tokens[e->globals.items[i].name], name)) return &e->globals.items[i];
    return NULL;
}

bool evaluate_condition(const Tokens *tokens, bool *holds) {
    Evaluator *e = evaluator_create(tokens);
    if (!e) return false;
    *holds = eval_truth(e, eval_expression(e)) != NODE_ZERO;
    bool whole = !e->failure && e->at == (int)tokens->count - 1;
    evaluator_destroy(e);
    return whole;
}
