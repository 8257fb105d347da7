#include "fuzz.h"

#include "engine/platform/files.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

bool fuzz_says(const Error *error, const char *start) {
    return strncmp(error->text, start, strlen(start)) == 0 && !strpbrk(error->text, "\a\b\r\x1b");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// The copy is exactly as long as the text, so that the sanitizer sees a read past its end.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    fuzz_text(text);
    free(text);
    return 0;
}

#ifndef WITH_LIBFUZZER
int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        Error error;
        puts(argv[i]);
        char *text = file_read_text(argv[i], 1 << 20, &error);
        REQUIRE(text);
        LLVMFuzzerTestOneInput((const uint8_t *)text, strlen(text));
        free(text);
    }
    return 0;
}
#endif
