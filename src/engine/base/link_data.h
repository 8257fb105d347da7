// A text inside a link: compressed with zlib, then in base64url without padding.
#pragma once

#include "engine/base/error.h"

#include <stddef.h>

// Browsers take more, but a link is for sending, and a page passes it to main on a small stack.
enum { MAX_LINK_BYTES = 16000 };

// The text must not be empty, as stb writes no valid stream for that. The caller frees the result.
// NULL if memory ran out.
char *link_encode(const char *text);

// Reads up to the first character that base64url does not have. The caller frees the result. NULL
// if the code is damaged or the text longer than `max_bytes`.
char *link_decode(const char *code, size_t max_bytes, Error *error);

// What follows `key`, such as "#level=", in the text. NULL if it has no such key.
const char *link_code(const char *text, const char *key);
