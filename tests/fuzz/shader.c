// The input is a compiler's log, then the files a, b, c and so on, with a ~ before each. Every line
// that is expanded has an origin, and every error names a file.
#include "fuzz.h"

#include "engine/gl/source.h"

#include <string.h>

static char *read_part(void *context, const char *name, Error *error) {
    const char *start = strchr(context, '~');
    for (char letter = 'a'; start && letter < name[0]; letter++)
        start = strchr(start + 1, '~');
    if (start) return strndup(start + 1, strcspn(start + 1, "~"));
    error_set(error, "fuzz/%s: no such file", name);
    return NULL;
}

void fuzz_text(char *text) {
    Source source;
    Error error;
    if (source_load(&source, &(ShaderFiles){read_part, text, "fuzz"}, "a", true, &error)) {
        int lines = 0;
        for (const char *at = source.text; (at = strchr(at, '\n')); at++)
            REQUIRE(lines < source.line_count && source.origins[lines++].file < source.file_count);
        REQUIRE(lines == source.line_count);
        *strchr(text, '~') = '\0';
        source_map_error(&source, text, &error);
    }
    REQUIRE(fuzz_says(&error, "fuzz/"));
    source_free(&source);
}
