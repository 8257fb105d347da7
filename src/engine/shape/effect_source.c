#include "engine/shape/effect_source.h"

#include "engine/glsl/zero_variables.h"

typedef struct {
    const Source *source;
    SourceEdits edits;
    Tokens constants, functions; // the names declared so far
    int initialisers;            // functions made so far, each of which sets some globals
} Rewriter;

static bool is_among(const Tokens *names, Token name) {
    for (size_t i = 0; i < names->count; i++)
        if (token_equal(names->items[i], name)) return true;
    return false;
}

static void remember(Rewriter *r, Tokens *names, Token name) {
    r->edits.texts.out_of_memory |= !array_push(names, name);
}

// It errs only towards true, so that what is already valid ES stays as it is.
static bool is_constant(const Rewriter *r, const Token *token, const Token *end) {
    for (; token < end; token++) {
        if (token->kind != TOKEN_NAME || token_is(token[-1], ".")) continue;
        bool called = token_is(*(token_is(token[1], "[") ? token_skip(token + 1) : token + 1), "(");
        bool constant =
            called ? !is_among(&r->functions, *token) && strncmp(token->text, "tex", 3) != 0
                   : token_is(*token, "true") || token_is(*token, "false") ||
                         (token_is(token[1], ".") && token_is(token[2], "length")) ||
                         is_among(&r->constants, *token);
        if (!constant) return false;
    }
    return true;
}

static StringBuilder *replace_token(Rewriter *r, Token token) {
    return source_replace(&r->edits, token.offset, token.offset + (size_t)token.length);
}

// The token before any [size] that ends at `token`.
static const Token *before_size(const Rewriter *r, const Token *token) {
    const Token *first = r->source->tokens.items;
    if (!token_is(*token, "]")) return token;
    while (token > first + 1 && !token_is(*token, "["))
        token--;
    return token - 1;
}

// From `vec3 a[2] = {x, y,}` to `vec3 a[2] = vec3[](x, y)`.
static void rewrite_braces(Rewriter *r, const Token *equals) {
    const Token *name = before_size(r, equals - 1), *type = before_size(r, name - 1);
    const char *size = equals - type > 2 ? "[]" : "";
    for (const Token *token = equals + 1, *end = token_skip(token); token < end; token++) {
        if (!source_has_token(r->source, *token)) continue;
        if (token_is(*token, "{"))
            string_append(replace_token(r, *token), "%.*s%s(", type->length, type->text,
                          token == equals + 1 ? size : "");
        if (token_is(*token, "}")) string_append(replace_token(r, *token), ")");
        if (token_is(*token, ",") && token_is(token[1], "}")) replace_token(r, *token);
    }
}

// Calls `visit` with the `=` of each initialiser in a declaration, and the token that ends it.
typedef void InitialiserVisit(Rewriter *r, const Token *equals, const Token *end);
static void each_initialiser(Rewriter *r, const Token *token, InitialiserVisit *visit) {
    while (token_is(*(token = token_find(token, "=;")), "=")) {
        const Token *end = token_find(token, ",;");
        if (source_has_token(r->source, *token) && source_has_token(r->source, *end))
            visit(r, token, end);
        token = end;
    }
}

static void drop_initialiser(Rewriter *r, const Token *equals, const Token *end) {
    source_replace(&r->edits, equals->offset, end->offset);
}

static void write_assignment(Rewriter *r, const Token *equals, const Token *end) {
    const Token *name = before_size(r, equals - 1);
    string_append(&r->edits.texts, "%.*s", name->length, name->text);
    for (const Token *token = equals; token < end; token++)
        string_append(&r->edits.texts, " %.*s", token->length, token->text);
    string_append(&r->edits.texts, "; ");
}

// From `float t = iTime;` to `float t; void _effect_start0() { t = iTime; }`.
static void defer_initialisers(Rewriter *r, const Token *start, const Token *end) {
    each_initialiser(r, start, drop_initialiser);
    string_append(replace_token(r, *end), "; void _effect_start%d() { ", r->initialisers++);
    each_initialiser(r, start, write_assignment);
    string_append(&r->edits.texts, "}");
}

// A global's declaration, or a local one that starts with `const`.
static void rewrite_declaration(Rewriter *r, const Token *start, bool global) {
    const Token *end = token_find(start, ";");
    bool is_const = token_is(*start, "const"), constant = true;
    for (const Token *token = start; token_is(*(token = token_find(token, "=;")), "=");) {
        const Token *equals = token;
        token = token_find(token, ",;");
        constant &= is_constant(r, equals, token);
        if (is_const && constant) remember(r, &r->constants, *before_size(r, equals - 1));
    }
    if (constant || !source_has_token(r->source, *end)) return;
    if (is_const && source_has_token(r->source, *start)) replace_token(r, *start);
    if (global) defer_initialisers(r, start, end);
}

// Whether the text after one of the engine's declarations uses its name, and does not declare it.
static bool is_wanted(Token name, const Token *token) {
    bool used = false;
    for (int depth = 0; token->kind; depth += token_nesting(*token++)) {
        if (!token_equal(*token, name)) continue;
        if (depth == 0 && (token[-1].kind == TOKEN_NAME || strchr(",]", *token[-1].text)))
            return false;
        used = true;
    }
    return used;
}

// Takes the global declaration or function at `start`, and returns the token after it.
static const Token *rewrite_global(Rewriter *r, const Token *start, bool is_engines) {
    const Token *stop = token_find(start, "=;("), *end = token_find(start, ";");
    if (token_is(*stop, "(") && stop > start) {
        remember(r, &r->functions, stop[-1]);
        if (token_is(*token_skip(stop), "{")) end = token_skip(token_skip(stop)) - 1;
    } else if (is_engines && !is_wanted(*before_size(r, stop - 1), end)) {
        source_replace(&r->edits, start->offset, end->offset + 1);
        return end + 1;
    } else {
        rewrite_declaration(r, start, true);
    }
    for (const Token *token = start + 1; token < end; token++) {
        if (token_is(*token, "const") && strchr("{};", *token[-1].text))
            rewrite_declaration(r, token, false);
        if (token_is(*token, "=") && token_is(token[1], "{")) rewrite_braces(r, token);
    }
    return end + (end->kind != TOKEN_END);
}

// Short effects add to their output without setting it, and it starts at 0.
static void keep_output(Rewriter *r) {
    for (const Token *token = r->source->tokens.items; token->kind; token++)
        if (token_is(*token, "mainImage") && token_is(token[1], "(") && token_is(token[2], "out") &&
            source_has_token(r->source, token[2]))
            string_append(replace_token(r, token[2]), "inout");
}

// Where the first file, which is the engine's, ends.
static size_t prelude_size(const Source *source) {
    for (size_t i = 0; i < source->origins.count; i++)
        if (source->origins.items[i].file != 0) return source->origins.items[i].offset;
    return 0;
}

bool effect_source_load(Source *source, const char *file, const ShaderFiles *files, bool es,
                        Error *error) {
    const char *names[] = {"engine/shadertoy.glsl", file, "engine/effect.frag", NULL};
    if (!source_load(source, files, names, es, error)) return false;
    source->main_name = file;
    Rewriter r = {source};
    size_t prelude = prelude_size(source);
    zero_variables(source, prelude, &r.edits);
    keep_output(&r);
    for (const Token *token = source->tokens.items; token->kind;)
        token = rewrite_global(&r, token, token->offset < prelude);
    array_free(&r.constants);
    array_free(&r.functions);
    if (!source_apply(source, &r.edits)) return error_set(error, "out of memory");
    string_append(&source->text, "void _effect_start() {\n");
    for (int i = 0; i < r.initialisers; i++)
        string_append(&source->text, "    _effect_start%d();\n", i);
    string_append(&source->text, "}\n");
    return !source->text.out_of_memory || error_set(error, "out of memory");
}
