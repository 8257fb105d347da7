#include "engine/glsl/zero_variables.h"

static bool is_plain_type(Token token) {
    static const char *const SCALARS[] = {"float", "int", "uint", "bool"};
    static const char *const STEMS[] = {"vec", "ivec",  "uvec",  "bvec",
                                        "mat", "mat2x", "mat3x", "mat4x"};
    for (size_t i = 0; i < sizeof SCALARS / sizeof *SCALARS; i++)
        if (token_is(token, SCALARS[i])) return true;
    if (token.kind != TOKEN_NAME || !strchr("234", token.text[token.length - 1])) return false;
    for (size_t i = 0; i < sizeof STEMS / sizeof *STEMS; i++)
        if (token_is((Token){token.text, token.length - 1}, STEMS[i])) return true;
    return false;
}

// Does nothing unless the statement at `type` declares such variables.
static void zero_declaration(const Source *source, const Token *type, SourceEdits *edits) {
    if (token_is_precision(*type)) type++;
    if (!is_plain_type(*type)) return;
    for (const Token *name = type + 1; name->kind == TOKEN_NAME && !token_is(name[1], "(");
         name++) {
        if ((token_is(name[1], ",") || token_is(name[1], ";")) && source_has_token(source, name[1]))
            string_append(source_replace(edits, name[1].offset, name[1].offset), " = %.*s(0)",
                          type->length, type->text);
        name = token_find(name, ",;");
        if (!token_is(*name, ",")) return;
    }
}

// A struct's members, or a block's, take no initialisers.
static bool opens_members(const Token *first, const Token *token) {
    if (!token_is(*token, "{") || token - first < 2) return false;
    return token_is(token[-1], "struct") || token_is(token[-2], "struct") ||
           token_is(token[-2], "uniform");
}

void zero_variables(const Source *source, size_t from, SourceEdits *edits) {
    const Token *first = source->tokens.items;
    for (const Token *token = first; token->kind;) {
        if (opens_members(first, token)) {
            token = token_skip(token);
            continue;
        }
        bool starts = token > first && token_is(token[-1], "for")
                          ? token_is(*token, "(")
                          : token->kind == TOKEN_SYMBOL && strchr("{};", *token->text);
        token++;
        if (starts && token->offset >= from) zero_declaration(source, token, edits);
    }
}
