#include "engine/glsl/token.h"

#include <ctype.h>

static bool in_name(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static int number_length(const char *text) {
    bool hexadecimal = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    int length = 1;
    while (in_name(text[length]) || text[length] == '.' ||
           ((text[length] == '+' || text[length] == '-') && !hexadecimal &&
            tolower((unsigned char)text[length - 1]) == 'e'))
        length++;
    return length;
}

static int symbol_length(const char *text) {
    bool doubled = text[1] == text[0] && strchr("+-<>&|^#", text[0]);
    if (doubled) return strchr("<>", text[0]) && text[2] == '=' ? 3 : 2;
    return text[1] == '=' && strchr("+-*/%<>&|^!=", text[0]) ? 2 : 1;
}

Token token_read(const char *text) {
    text += strspn(text, " \t\f\v\n");
    if (!*text) return (Token){text, 0, TOKEN_END};
    if (isdigit((unsigned char)text[*text == '.']))
        return (Token){text, number_length(text), TOKEN_NUMBER};
    int length = 0;
    while (in_name(text[length]))
        length++;
    return length ? (Token){text, length, TOKEN_NAME}
                  : (Token){text, symbol_length(text), TOKEN_SYMBOL};
}

int token_nesting(Token token) {
    if (token.kind != TOKEN_SYMBOL) return 0;
    return strchr("([{", *token.text) ? 1 : strchr(")]}", *token.text) ? -1 : 0;
}

const Token *token_skip(const Token *token) {
    for (int depth = 0; token->kind;)
        if ((depth += token_nesting(*token++)) <= 0) break;
    return token;
}

const Token *token_find(const Token *token, const char *symbols) {
    while (token->kind && token_nesting(*token) >= 0 &&
           !(token->length == 1 && strchr(symbols, *token->text)))
        token = token_skip(token);
    return token;
}

bool token_is_precision(Token token) {
    return token_is(token, "highp") || token_is(token, "mediump") || token_is(token, "lowp");
}
