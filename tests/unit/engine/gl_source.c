// Includes, and the way back from a compiler's line to the user's. None of it needs a GL driver.
#include "unit.h"

#include "engine/gl/source.h"

#include <stdlib.h>
#include <string.h>

// The context is names and texts in turn, ending with NULL.
static char *read_listed(void *context, const char *name, Error *error) {
    for (const char **file = context; *file; file += 2)
        if (strcmp(file[0], name) == 0) return strdup(file[1]);
    error_set(error, "no %s", name);
    return NULL;
}

static bool load(Source *source, const char **files, Error *error) {
    return source_load(source, &(ShaderFiles){read_listed, files, "dir"}, files[0], true, error);
}

static void assert_refused(const char **files, const char *message) {
    Source source;
    Error error;
    assert_false(load(&source, files, &error));
    assert_string_equal(error.text, message);
    source_free(&source);
}

TEST(a_file_included_twice_is_taken_once) {
    const char *files[] = {"main", "#version 300 es\r\n #  include \"a\"\r\n#include <b> // b\rM",
                           "a",    "#include \"b\"\nA",
                           "b",    "B\n/*\n#include \"gone\"\n*/\n// #include \"gone\"\n",
                           NULL};
    Source source;
    Error error;
    assert_true(load(&source, files, &error));
    assert_memory_equal(source.text, "#version 300 es\nprecision", 25);
    assert_string_equal(strchr(source.text, 'B'),
                        "B\n/*\n#include \"gone\"\n*/\n// #include \"gone\"\nA\nM\n");
    source_free(&source);
}

TEST(bad_includes_name_their_line) {
    assert_refused((const char *[]){"main", "\n#include \"a\"", NULL},
                   "dir/main:2: no a\n    #include \"a\"");
    assert_refused((const char *[]){"main", "#include \"a\"", "a", "\n\n#include \"main\"", NULL},
                   "dir/a:3: circular #include\n    #include \"main\"");
    assert_refused((const char *[]){"main", "#include \"a\n\"", NULL},
                   "dir/main:1: expected #include \"FILE\"\n    #include \"a");
}

TEST(every_drivers_log_leads_to_the_true_line) {
    const char *files[] = {"main", "one\n#include \"a\"\nthree", "a", "first\n\tsecond %s", NULL};
    static const char *const CASES[][2] = {
        {"0:3(1): warning: w\n0:5(9): error: e\n", "dir/a:2: error: e\n    second %s"},
        {"0(6) : error C1008: e\n", "dir/main:3: error C1008: e\n    three"},
        {"WARNING: 0:3: w\nERROR: 0:4: 'x' : e\n", "dir/a:1: 'x' : e\n    first"},
        {"0:99(1): error: unexpected end\n", "dir/main:3: error: unexpected end\n    three"},
        {"error: no main\n", "dir/main: error: no main"},
    };
    Source source;
    Error error;
    assert_true(load(&source, files, &error));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        source_map_error(&source, CASES[i][0], &error);
        assert_string_equal(error.text, CASES[i][1]);
    }
    source_free(&source);
}

TEST(a_shader_past_the_size_limit_is_refused) {
    char *huge = calloc(MAX_SOURCE_BYTES + 1, 1);
    memset(huge, '\n', MAX_SOURCE_BYTES);
    Source source;
    Error error;
    assert_false(load(&source, (const char *[]){"main", huge, NULL}, &error));
    assert_non_null(strstr(error.text, "limit of 1 MiB"));
    source_free(&source);
    free(huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_included_twice_is_taken_once),
        cmocka_unit_test(bad_includes_name_their_line),
        cmocka_unit_test(every_drivers_log_leads_to_the_true_line),
        cmocka_unit_test(a_shader_past_the_size_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
