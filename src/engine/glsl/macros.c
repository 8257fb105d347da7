#include "engine/glsl/macros.h"

enum { MAX_DEPTH = 64, MAX_EXPANDED_TOKENS = 1 << 20 };

typedef struct {
    const Macros *macros;
    const Token *open[MAX_DEPTH]; // being expanded, and so left as they are
    int depth;
    long budget;
} Expander;

typedef struct {
    const Token *tokens;
    size_t count;
} Span;

static Token *find(const Macros *macros, Token name) {
    for (size_t i = 0; name.kind == TOKEN_NAME && i < macros->count; i++)
        if (token_equal(macros->items[i], name)) return &macros->items[i];
    return NULL;
}

bool macros_has(const Macros *macros, Token name) {
    return find(macros, name);
}

void macros_undefine(Macros *macros, Token name) {
    Token *macro = find(macros, name);
    if (macro) *macro = macros->items[--macros->count];
}

bool macros_define(Macros *macros, Token name) {
    macros_undefine(macros, name);
    return array_push(macros, name);
}

// The tokens between a call's brackets, which `call` starts with.
static Span all_arguments(Span call) {
    size_t end = 1;
    for (int depth = 1; end < call.count && (depth += token_nesting(call.tokens[end]));)
        end++;
    return (Span){call.tokens + 1, end - 1};
}

// The argument that is passed for the macro's parameter `name`. No tokens if it has no such one.
static Span argument_for(Token macro, Span arguments, Token name) {
    Token parameter = token_after(token_after(macro));
    for (size_t start = 0, end = 0; parameter.kind == TOKEN_NAME; start = ++end) {
        for (int depth = 0; end < arguments.count; end++)
            if ((depth += token_nesting(arguments.tokens[end])) == 0 &&
                token_is(arguments.tokens[end], ","))
                break;
        if (token_equal(parameter, name)) return (Span){arguments.tokens + start, end - start};
        if (end >= arguments.count || !token_is(token_after(parameter), ",")) break;
        parameter = token_after(token_after(parameter));
    }
    return (Span){0};
}

static bool expand(Expander *expander, Span span, Tokens *out);

static bool expand_within(Expander *expander, const Token *macro, Span span, Tokens *out) {
    if (expander->depth == MAX_DEPTH) return false;
    expander->open[expander->depth++] = macro;
    bool expanded = expand(expander, span, out);
    expander->depth--;
    return expanded;
}

// As in C, arguments are expanded first, and the result is then read again.
static bool replace(Expander *expander, const Token *macro, Token use, Span arguments,
                    Tokens *out) {
    Token token = *macro;
    while (arguments.tokens && token.kind && !token_is(token, ")"))
        token = token_after(token);
    Tokens body = {0};
    bool good = true;
    while (good && (token = token_after(token)).kind) {
        Span argument = arguments.tokens ? argument_for(*macro, arguments, token) : (Span){0};
        token.offset = use.offset;
        good = argument.tokens ? expand_within(expander, NULL, argument, &body)
                               : array_push(&body, token);
    }
    good = good && expand_within(expander, macro, (Span){body.items, body.count}, out);
    array_free(&body);
    return good;
}

static bool expand(Expander *expander, Span span, Tokens *out) {
    for (size_t i = 0; i < span.count; i++) {
        if (--expander->budget < 0) return false;
        Token token = span.tokens[i];
        const Token *macro = find(expander->macros, token);
        for (int open = 0; open < expander->depth; open++)
            token.final |= macro && expander->open[open] == macro;
        if (token.final) macro = NULL;
        Span arguments = {0};
        if (macro && macro->text[macro->length] == '(') {
            if (i + 1 < span.count && token_is(span.tokens[i + 1], "("))
                arguments = all_arguments((Span){span.tokens + i + 1, span.count - i - 1});
            else
                macro = NULL;
        }
        if (!(macro ? replace(expander, macro, token, arguments, out) : array_push(out, token)))
            return false;
        if (arguments.tokens) i += arguments.count + 2;
    }
    return true;
}

bool macros_expand(const Macros *macros, const Token *tokens, size_t count, Tokens *out) {
    Expander expander = {macros, .budget = MAX_EXPANDED_TOKENS - (long)out->count};
    return expand(&expander, (Span){tokens, count}, out);
}
