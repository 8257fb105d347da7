// Bytes as text, as in RFC 4648.
#pragma once

#include <stddef.h>

extern const char BASE64_DIGITS[], BASE64URL_DIGITS[];

// Without padding, which neither links nor data URLs need. The caller frees it. NULL if memory ran
// out.
char *base64_encode(const unsigned char *bytes, size_t size, const char *digits);
