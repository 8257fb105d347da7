// GLSL's words, numbers and symbols. A token points into the text that it was read from.
#pragma once

#include "engine/base/array.h"

#include <string.h>

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_SYMBOL } TokenKind;

typedef struct {
    const char *text;
    int length;
    TokenKind kind;
    size_t offset; // in the preprocessed source; for a macro's tokens, where the macro was used
    bool final;    // names a macro, but came from that macro, so is not expanded again
} Token;

typedef ARRAY(Token) Tokens;

// The first token of `text`, which has no comments.
Token token_read(const char *text);

static inline Token token_after(Token token) {
    return token_read(token.text + token.length);
}

static inline bool token_is(Token token, const char *text) {
    return *token.text == *text && strncmp(token.text, text, (size_t)token.length) == 0 &&
           !text[token.length];
}

static inline bool token_equal(Token a, Token b) {
    return a.length == b.length && memcmp(a.text, b.text, (size_t)a.length) == 0;
}

// 1 for an opening bracket of any kind, -1 for a closing one, and otherwise 0.
int token_nesting(Token token);

// The next token at the same level of brackets, in a list that ends with TOKEN_END.
const Token *token_skip(const Token *token);

// The first token at this level that is one of the symbols, or the bracket that closes the level.
const Token *token_find(const Token *token, const char *symbols);

bool token_is_precision(Token token);
