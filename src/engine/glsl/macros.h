// #define and its expansion. A zeroed Macros is empty; array_free releases any other.
#pragma once

#include "engine/glsl/token.h"

typedef ARRAY(Token) Macros; // each one's name, which its parameters and body follow in the text

// `name` is in a line of text that must outlive the macros. False if memory ran out.
bool macros_define(Macros *macros, Token name);
void macros_undefine(Macros *macros, Token name);
bool macros_has(const Macros *macros, Token name);

// Appends the tokens to `out` with every macro replaced. False if they grow or nest beyond reason.
bool macros_expand(const Macros *macros, const Token *tokens, size_t count, Tokens *out);
