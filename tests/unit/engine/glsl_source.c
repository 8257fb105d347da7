// The preprocessor, and the way back from a compiler's line to the user's. Needs no GL driver.
#include "unit.h"

#include "engine/glsl/source.h"

// The context is names and texts in turn, ending with NULL.
static const char *listed(void *context, const char *name) {
    for (const char **file = context; *file; file += 2)
        if (strcmp(file[0], name) == 0) return file[1];
    return NULL;
}

static bool is_listed(void *context, const char *name) {
    return listed(context, name);
}

static char *read_listed(void *context, const char *name, Error *error) {
    error_set(error, "no %s", name);
    return listed(context, name) ? strdup(listed(context, name)) : NULL;
}

static bool load(Source *source, const char **files, Error *error) {
    return source_load(source, &(ShaderFiles){is_listed, read_listed, files, "dir"},
                       (const char *[]){files[0], NULL}, true, error);
}

#define FILES(...) ((const char *[]){"main", __VA_ARGS__, NULL})

static void assert_refused(const char **files, const char *message) {
    Source source;
    Error error;
    assert_false(load(&source, files, &error));
    assert_string_equal(error.text, message);
    source_free(&source);
}

static void assert_tokens(const char **files, const char *expected) {
    Source source;
    Error error;
    StringBuilder text = {0};
    if (!load(&source, files, &error)) fail_msg("%s", error.text);
    for (const Token *token = source.tokens.items; token->kind; token++)
        string_append(&text, "%s%.*s", text.chars.count ? " " : "", token->length, token->text);
    assert_string_equal(text.chars.items, expected);
    array_free(&text.chars);
    source_free(&source);
}

TEST(a_file_is_taken_once_however_it_is_spelt) {
    assert_tokens(FILES("#version 300 es\r\n #  include \"a\"\r\n#include <b> // b\rM", "a",
                        "#include \"b\"\nA", "b", "B"),
                  "B A M");
    assert_tokens(
        FILES("#include \"k/a\"\n#include \"./k/./a\"\n#include \"k\\..\\k\\a\"", "k/a", "A"), "A");
    assert_tokens(FILES("#include \"k/a\" // \"b\"\n#include \"k//a\"", "k/a", "A"), "A");
}

TEST(an_include_looks_beside_its_file_and_then_at_the_root) {
    assert_tokens(FILES("#include \"k/w/a\"", "k/w/a",
                        "#include \"b\"\n#include \"../c\"\n#include \"d\"\n#include \"a\"",
                        "k/w/b", "beside", "b", "wrong", "k/c", "above", "d", "root", "a",
                        "namesake"),
                  "beside above root namesake");
    assert_tokens(FILES("#include \"../kit/a\"", "../kit/a", "#include \"../../b\"", "../b",
                        "wrong", "../../b", "B"),
                  "B");
}

TEST(comments_and_conditions_mean_what_they_do_in_c) {
    assert_tokens(FILES("/*\n#include \"gone\"\n*/ A // #include \"gone\" \nB /* https://x */ C"),
                  "A B C");
    assert_tokens(FILES("#include \"a\" /* one\n two */\nM", "a", "A"), "A M");
    assert_tokens(FILES("#if 0\n#include \"gone\"\n#if (\n#endif\n#elif defined(GL_ES) && "
                        "__VERSION__ >= 3 * 100\nA\n#else\nB\n#endif"),
                  "A");
    assert_tokens(FILES(("#ifdef X\n#include \"a\"\n#endif\n#define X\n#ifndef X\nno\n#elif "
                         "!defined Y && UNSET == 0\n#include \"a\"\n#endif"),
                        "a", "A"),
                  "A");
}

TEST(macros_expand_as_in_c) {
    assert_tokens(FILES("#define F(a, b) a + \\\n b\n#define G F\n#define X X x\nF(F(1, g(2, "
                        "3)),\n X) F\n#undef X\nX"),
                  "1 + g ( 2 , 3 ) + X x F X");
    assert_tokens(FILES("#define N() 1.5e-3\n#define P (a)\nN() P x>>=0x1e+1"),
                  "1.5e-3 ( a ) x >>= 0x1e + 1");
}

TEST(an_extension_comes_before_the_precision) {
    Source source;
    Error error;
    assert_true(load(&source, FILES("float a;\n#extension GL_X : enable"), &error));
    assert_non_null(strstr(source.header.chars.items,
                           "#version 300 es\n#line 2\n#extension GL_X : enable\nprecision"));
    assert_null(strstr(source.text.chars.items, "extension"));
    source_free(&source);
}

TEST(mistakes_name_their_line) {
    assert_refused(FILES("\n#include \"a\""), "dir/main:2: no a\n    #include \"a\"");
    assert_refused(FILES("#include \"a\"", "a", "\n\n#include \"main\""),
                   "dir/a:3: circular #include\n    #include \"main\"");
    assert_refused(FILES("#include \"a\n\""),
                   "dir/main:1: expected #include \"FILE\"\n    #include \"a");
    assert_refused(FILES("\n#endif"), "dir/main:2: there is no #if before this\n    #endif");
    assert_refused(FILES("#if 1 +\n#endif"),
                   "dir/main:1: expected a condition of whole numbers and macros\n    #if 1 +");
    assert_refused(FILES("#if 1\nA"),
                   "dir/main:2: #if and #endif do not pair up in this file\n    A");
}

TEST(every_drivers_log_leads_to_the_true_line) {
    static const char *const CASES[][2] = {
        {"0:1(1): warning: w\n0:4(9): error: e\n", "dir/a:2: error: e\n    second %s"},
        {"0(5) : error C1008: e\n", "dir/main:3: error C1008: e\n    three"},
        {"WARNING: 0:1: w\nERROR: 0:3: 'x' : e\n", "dir/a:1: 'x' : e\n    first"},
        {"0:99(1): error: unexpected end\n", "dir/main:3: error: unexpected end\n    three"},
        {"error: no main\n", "dir/main: error: no main"},
    };
    Source source;
    Error error;
    assert_true(
        load(&source, FILES("one\n#include \"a\"\nthree", "a", "first\n\tsecond %s"), &error));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        source_map_error(&source, CASES[i][0], &error);
        assert_string_equal(error.text, CASES[i][1]);
    }
    source_free(&source);
}

TEST(what_is_past_a_limit_is_refused) {
    char *huge = calloc(MAX_SOURCE_BYTES + 2, 1);
    memset(huge, '\n', MAX_SOURCE_BYTES + 1);
    StringBuilder bomb = {0};
    for (int i = 0; i < 40; i++)
        string_append(&bomb, "#define M%d M%d M%d\n", i, i + 1, i + 1);
    string_append(&bomb, "M0\n");
    const char *const cases[][2] = {{huge, "limit of 1 MiB"},
                                    {bomb.chars.items, "dir/main:41: macros grow"}};
    for (int i = 0; i < 2; i++) {
        Source source;
        Error error;
        assert_false(load(&source, FILES(cases[i][0]), &error));
        assert_non_null(strstr(error.text, cases[i][1]));
        source_free(&source);
    }
    array_free(&bomb.chars);
    free(huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_taken_once_however_it_is_spelt),
        cmocka_unit_test(an_include_looks_beside_its_file_and_then_at_the_root),
        cmocka_unit_test(comments_and_conditions_mean_what_they_do_in_c),
        cmocka_unit_test(macros_expand_as_in_c),
        cmocka_unit_test(an_extension_comes_before_the_precision),
        cmocka_unit_test(mistakes_name_their_line),
        cmocka_unit_test(every_drivers_log_leads_to_the_true_line),
        cmocka_unit_test(what_is_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
