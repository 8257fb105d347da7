// The input is a compiler's log, then the files a, b, c and so on, with a ~ before each. Every line
// that is expanded has an origin, and every error names a file.
#include "fuzz.h"

#include "gl/source.h"

#include <string.h>

static char *read_part(void *context, const char *name, Problem *problem) {
    const char *start = strchr(context, '~');
    for (char letter = 'a'; start && letter < name[0]; letter++)
        start = strchr(start + 1, '~');
    if (start) return strndup(start + 1, strcspn(start + 1, "~"));
    problem_set(problem, "fuzz/%s: no such file", name);
    return NULL;
}

void fuzz_text(char *text) {
    Source source;
    Problem problem;
    if (source_load(&source, &(ShaderFiles){read_part, text, "fuzz"}, "a", true, &problem)) {
        int lines = 0;
        for (const char *at = source.text; (at = strchr(at, '\n')); at++)
            REQUIRE(lines < source.line_count && source.origins[lines++].file < source.file_count);
        REQUIRE(lines == source.line_count);
        *strchr(text, '~') = '\0';
        source_blame(&source, text, &problem);
    }
    REQUIRE(fuzz_says(&problem, "fuzz/"));
    source_free(&source);
}
