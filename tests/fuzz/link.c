// Any text comes back from its link, and any link is read or refused.
#include "fuzz.h"

#include "engine/base/link_data.h"

#include <stdlib.h>
#include <string.h>

void fuzz_text(char *text) {
    enum { MAX_BYTES = 8192 };
    Error error;
    free(link_decode(text, MAX_BYTES, &error));
    if (!*text || strlen(text) > MAX_BYTES) return;
    char *code = link_encode(text), *again = link_decode(code, MAX_BYTES, &error);
    REQUIRE(again && strcmp(again, text) == 0);
    free(code);
    free(again);
}
