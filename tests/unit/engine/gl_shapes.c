// Shapes as clients write them, on a real driver. Whatever the engine makes of a file, the picture
// must be the one that the driver makes of the file's own text.
#include "pixels.h"

#include "engine/engine.h"
#include "engine/gl/driver.h"
#include "engine/platform/headless.h"

#include <glad/gles2.h>
#include <malloc.h>

enum { WIDTH = 200, HEIGHT = 150 };
static const char FOLDER[] = "gl_shapes_scratch";

typedef struct {
    vec2s at;
    float size;
    int kind;
    bool lit;
    Color color;
} Thing;

static const Shape THING = {"thing.glsl", PARAMS(Thing, at, size, kind, lit, color)};

static const Shape MISSING = {"missing.glsl", PARAMS(Position, at)};

static Headless context;
static Target target;
static Renderer *renderer, *reference;
static DrawList list;
static Error error;

static int set_up(void **fixture __attribute__((unused))) {
    write_shader(FOLDER, "thing.glsl", "");
    if (!headless_open(&context, &error) || !driver_load(headless_gl_function, &error)) return 1;
    renderer = renderer_create((RendererOptions){{FOLDER}}, &error);
    reference = renderer_create((RendererOptions){{FOLDER}}, &error);
    reference->programs.dialect.as_written = true;
    return !target_resize(&target, (TargetOptions){WIDTH, HEIGHT}, &error);
}

static int tear_down(void **fixture __attribute__((unused))) {
    renderer_destroy(renderer);
    renderer_destroy(reference);
    target_close(&target);
    draw_list_free(&list);
    headless_close(&context);
    return 0;
}

static void edit(const char *text) {
    write_shader(FOLDER, "thing.glsl", text);
    programs_files_changed(&renderer->programs);
    programs_files_changed(&reference->programs);
}

static void edit_shape(const char *helpers, const char *sdf, const char *paint) {
    StringBuilder text = {0};
    string_append(
        &text,
        "#include \"engine/sdf.glsl\"\nin float size; in int kind; in bool lit; in vec4 "
        "color;\n%s\n"
        "vec4 bounds() { return vec4(-60, -60, 60, 60); }\nfloat sdf(vec2 p) { %s }\nvec4 "
        "paint(vec2 p) { %s }\n",
        helpers, sdf ? sdf : "return sd_circle(p, size);", paint ? paint : "return color;");
    edit(text.chars.items);
    array_free(&text.chars);
}

static uint32_t first_color = 0xff8020;

static bool draw(Renderer *by) {
    draw_list_begin(&list, WIDTH, HEIGHT);
    list.background = color_hex(0x405060);
    list.scale = 1.25f;
    for (int i = 0; i < 3; i++)
        draw_shape(&list, &THING,
                   &(Thing){{{40.3f + 55 * i, 60.7f + 13 * i}},
                            50 - 7 * i,
                            3 * i - 2,
                            i == 1,
                            color_hex(first_color + 70 * i)});
    return renderer_draw(by, (Pass){&list, &target}, &error);
}

static uint8_t *picture(Renderer *by) {
    if (!draw(by)) fail_msg("%s", error.text);
    if (programs_error(&by->programs)) fail_msg("%s", programs_error(&by->programs)->text);
    return target_read(WIDTH, HEIGHT);
}

static const ShapeProgram *thing(void) {
    return programs_get(&renderer->programs, &THING, &error);
}

// The first cuts are rough, and later passes make them fine.
static void assert_as_written(const char *what) {
    for (int pass = 0; pass < 2 || renderer_is_settling(renderer); pass++) {
        assert_true(pass < 6);
        renderer_begin_frame(renderer);
        if (worst_difference(picture(renderer), picture(reference), WIDTH, HEIGHT) > 2)
            fail_msg("%s differs", what);
    }
}

TEST(the_evaluator_gives_glsl_the_drivers_meaning) {
    static const char *const CASES[][2] = {
        {"", "vec4 c = color; c.gb += p.yx / 200.0; c.r *= 0.5, c[2] -= 0.1; return c.bgra;"},
        {"", "if (kind < 0) return vec4(1, 0, 0, 1); else if (lit && p.x > 0.0) return vec4(0.5); "
             "return color;"},
        {"", "float s = 0.0; for (int i = 0; i < 9; i++) { if (i == 2) continue; if (s > p.x / "
             "50.0) break; s += 0.11; } return vec4(s, s, s, 1);"},
        {"float f(vec2 p) { for (float r = 5.0; r < 50.0; r += 9.0) if (length(p) < r) return r / "
         "50.0; return 0.0; }",
         "return vec4(f(p), 0, 0, 1);"},
        {"", "int n = 0; float s = 0.0; while (n++ < 3) s += 0.1 * float(n); return vec4(s, "
             "float(--n) / 9.0, 0, 1);"},
        {"void f(in float a, out float b, inout vec2 c) { b = a; if (a < 0.0) return; c = c.yx; }",
         "vec4 c = color; f(p.x / 50.0, c.r, c.gb); return c;"},
        {"float f(float a) { return 0.2; } float f(vec2 a) { return 0.9; } float g(float); float "
         "g(float a) { return f(a); }",
         "return vec4(g(p.x), f(p), 0, 1);"},
        {"struct A { float a, b[2]; }; struct B { vec2 v; A a; }; const B K = B(vec2(0.1, 0.2), "
         "A(0.3, float[](0.4, 0.9)));",
         "B b = K; b.a.b[0] = p.y / 50.0; return vec4(b.v.y, b.a.b[0], b.a.b[int(lit)], 1);"},
        {"const vec3[] C = vec3[](vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1));",
         "return vec4(C[int(abs(p.x) / 9.0) % C.length()], 1);"},
        {"", "mat3 m = mat3(mat2(1, 2, 3, 4)) * mat3(0.5); m[2].y = 3.0; return vec4((m * vec3(p, "
             "9) + vec3(p, 1) * m) / 300.0 + 0.4, 1);"},
        {"",
         "int n = kind * 7 + 40; return vec4(n / 3, (n >> 2) & 7, n % 5 - kind / 2, 30) / 30.0;"},
        {"float g = 0.1; void bump() { g += 0.4; }",
         "p.x > 0.0 ? g = 0.3 : g; if (p.y > 0.0) bump(); return vec4(g, float(lit ^^ p.x <= 3.0), "
         "float(p != vec2(0) || !lit), 1);"},
        {"", "return vec4(smoothstep(-20.0, 20.0, p), step(0.5, fract(p.x / 13.1)), 1) * vec4(1, "
             "1, 0.5 + 0.2 * sign(p.y), 1);"},
        {"", "vec2 q = p / 70.0; return vec4(pow(abs(q.x), 1.7), exp(q.y) / 3.0, log(2.0 + q.x) * "
             "tanh(q.y) + tan(q.x) / 4.0, 1);"},
        {"", "vec2 q = p / 70.0; return vec4(asin(q.x) + atan(q.y), acos(q.y) / 3.0, atan(p.y, "
             "p.x) / 7.0 + 0.5, 1);"},
        {"", "return vec4(reflect(normalize(p), vec2(0, 1)), cross(vec3(p, 1), vec3(0.01)).z + "
             "distance(p, vec2(9)) / 99.0, 1);"},
        {"", "return vec4(mod(p.x, 17.3) / 17.3, (ceil(p.y / 9.1) + trunc(p.x / 9.1) + round(p.y / "
             "7.3)) / 20.0, any(greaterThan(p, vec2(9))) && !all(lessThan(p, vec2(20))), 1);"},
        {"", "return vec4(color.rgb, 0.5 + p.x / 60.0);"},
        {"", "return vec4(mix(vec2(log(p.x) / 5.0), vec2(0.3, 0.6), bvec2(p.x <= 1.0)), 0, 1);"},
        {"",
         "vec4 c = color; switch (int(p.x / 11.3)) { case 0: c.r = 0.0; case 1: c.g = 0.0; break; "
         "case -1: return c.bgra; case 2: if (lit) break; default: c.b = 1.0; } return c * 0.9;"},
        {"", "float s = 0.0; for (int i = 0; i < 4; i++) { switch (i + kind) { case 1: continue; "
             "case 4: s += 0.3; break; } s += 0.1; } return vec4(s, 0, 0, 1);"},
        {"", "float s = 0.0; for (uint i = 1u; i < 9u; i <<= 1) s += float(i); return vec4(s, (0u "
             "- 1u) >> 28, int(4294967290u) + int(uint(-3) % 7u) + 9, 20) / 20.0;"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        edit_shape(CASES[i][0], NULL, CASES[i][1]);
        assert_as_written(CASES[i][1]);
        if (!thing()->layout.hoisting.writes_fragment) fail_msg("%s", thing()->obstacle.text);
    }
}

TEST(what_cannot_be_followed_is_drawn_as_written) {
    edit_shape("", NULL, "return vec4(fwidth(p), 0.5, 1);");
    assert_as_written("paint");
    assert_true(thing()->layout.cut && !thing()->layout.hoisting.writes_fragment);
    edit_shape("", "if (gl_FragCoord.y < 50.0) discard; return length(p) - 30.0;", NULL);
    assert_as_written("sdf");
    assert_false(thing()->layout.cut);
    assert_non_null(strstr(thing()->obstacle.text, "thing.glsl:5: "));
}

static const char INTEGER_HASH[] =
    "uint hash(vec2 p) { uvec2 v = uvec2(ivec2(floor(p / 7.3))) * 2654435761u;"
    " uint h = v.x ^ v.y >> 3; h ^= h >> 15; return h * 40503u + floatBitsToUint(size); }";

TEST(a_shape_with_an_integer_hash_is_cut_within_its_limits) {
    static const char *const EDGES[] = {
        "return length(p) - 40.0 - float(hash(p) >> 30);",
        "return length(p) - 40.0 - float(int(hash(p) & 3u));",
        "return length(p) - 40.0 - float(hash(p) % 4u);",
        "return length(p) - 40.0 - 3.0 * float(hash(p)) / float(0xffffffffu);",
    };
    for (size_t i = 0; i < sizeof EDGES / sizeof *EDGES; i++) {
        edit_shape(INTEGER_HASH, EDGES[i], NULL);
        assert_as_written(EDGES[i]);
        assert_true(renderer->plan.culler.fills.count > 3);
    }
    edit_shape("", "return length(p) - 40.0 - float((int(p.x / 7.3) * 77777 ^ kind) & 7);", NULL);
    assert_as_written("a signed hash");
}

TEST(whole_numbers_that_outgrow_a_float_wrap_as_written) {
    static const char *const PAINTS[] = {
        "int n = 17; for (int i = 0; i < 6; i++) n = n * 31 + int(p.x / 7.3); return vec4(n & 255, "
        "0, 0, 255) / 255.0;",
        "int n = kind + 9; for (int i = 0; i < 25; i++) n += n + 1; return vec4(n % 251, 0, 0, "
        "255) / 255.0;",
        "int n = int(p.y / 7.3) + 99; return vec4((n * n * n * n >> 1) & 255, 0, 0, 255) / 255.0;",
    };
    for (size_t i = 0; i < sizeof PAINTS / sizeof *PAINTS; i++) {
        edit_shape("", NULL, PAINTS[i]);
        assert_as_written(PAINTS[i]);
    }
}

static uint64_t draws;

// Smooth, so that rounding cannot move a jump across a pixel's centre.
static void write_expression(StringBuilder *text, int depth) {
    static const char *const FORMS[] = {"(@ + @)",
                                        "(@ - @)",
                                        "min(@, @)",
                                        "max(@, @)",
                                        "abs(@)",
                                        "(9.0 * sin(@ / 5.0))",
                                        "(@ * @ / 40.0)",
                                        "length(vec2(@, @))",
                                        "(20.0 * zigzag(@ / 23.0))",
                                        "mix(@, @, coverage(@))",
                                        "smooth_union(@, @, 8.0)"};
    static const char *const LEAVES[] = {
        "p.x", "p.y", "p.x", "p.y", "(size - 40.0)", "11.0", "sd_circle(p, 30.0)"};
    uint64_t bits = random_bits(3, draws++);
    for (const char *c = depth ? FORMS[bits % (sizeof FORMS / sizeof *FORMS)]
                               : LEAVES[bits % (sizeof LEAVES / sizeof *LEAVES)];
         *c; c++)
        if (*c == '@')
            write_expression(text, depth - 1);
        else
            string_append(text, "%c", *c);
}

TEST(random_shapes_are_cut_truly) {
    int fills = 0;
    for (int round = 0; round < 40; round++) {
        StringBuilder sdf = {0}, paint = {0};
        string_append(&sdf, "return max(sd_box(p, vec2(58), 3.0), ");
        write_expression(&sdf, 3);
        string_append(&sdf, ");");
        string_append(&paint, "float v = ");
        write_expression(&paint, round % 3);
        string_append(&paint, "; return vec4(color.r, 0.5 + v / 99.0, coverage(v), %s);",
                      round % 4 ? "1.0" : "1.0 + v / 30.0");
        edit_shape("", sdf.chars.items, paint.chars.items);
        assert_as_written(sdf.chars.items);
        fills += renderer->plan.culler.fills.count > 3;
        array_free(&sdf.chars);
        array_free(&paint.chars);
    }
    assert_true(fills > 8);
}

// A driver would round the hash in its own way, so the shader must be given the CPU's.
TEST(a_hash_of_a_parameter_is_cut_closely) {
    edit_shape("", "return sd_box(p, vec2(55), 0.0);",
               "return vec4(vec3(fract(sin(size) * 43758.5453)), 1);");
    free(picture(renderer));
    uint8_t *cut = picture(renderer);
    float shaded = renderer->plan.culler.pixels;
    renderer->plan.culler.uncut = true;
    assert_in_range(worst_difference(cut, picture(renderer), WIDTH, HEIGHT), 0, 1);
    renderer->plan.culler.uncut = false;
    assert_true(shaded < 0.2f * renderer->plan.culler.pixels);
}

TEST(an_edit_to_a_colour_of_an_instance_compiles_nothing) {
    edit_shape("", NULL, "return vec4(color.rgb * 0.9, 1);");
    uint8_t *before = picture(renderer);
    unsigned program = thing()->views[DEBUG_NONE].name;
    edit_shape("", NULL, "return vec4(color.rgb * 0.5 + 0.1, 1);");
    assert_true(worst_difference(before, picture(renderer), WIDTH, HEIGHT) > 50);
    assert_int_equal(thing()->views[DEBUG_NONE].name, program);
}

// The last colours bend the gradient, so that what was a fill is one no longer.
TEST(a_fading_colour_keeps_its_cut_and_stays_true) {
    edit_shape("", "return sd_box(p, vec2(size), 9.0);",
               "return vec4(0.8 * color.r + p.y / 900.0, color.g, max(0.5 - color.r, 0.0) * "
               "wave(p.x / 30.0), 1);");
    assert_as_written("the first colour");
    float shaded = renderer->plan.culler.pixels;
    for (uint32_t red = 0xe0; red > 0x40; red -= 0x1c) {
        first_color = red << 16 | 0x8020;
        uint8_t *faded = picture(renderer);
        if (red > 0x80) assert_true(renderer->plan.culler.pixels == shaded);
        assert_in_range(worst_difference(faded, picture(reference), WIDTH, HEIGHT), 0, 2);
    }
    first_color = 0xff8020;
}

static void assert_error(const char *part) {
    assert_true(draw(renderer)); // by the last good program
    const Error *trouble = programs_error(&renderer->programs);
    if (!trouble) trouble = programs_warning(&renderer->programs);
    assert_non_null(trouble);
    if (!strstr(trouble->text, part)) fail_msg("%s", trouble->text);
}

TEST(a_client_is_told_what_is_wrong_and_where) {
    edit_shape("", NULL, NULL);
    free(picture(renderer));
    assert_null(programs_warning(&renderer->programs));
    edit_shape("", "return p;", NULL);
    assert_error("gl_shapes_scratch/thing.glsl:5: error");
    edit_shape("in float weight;", NULL, NULL);
    assert_error("thing.glsl:3: nothing sets this parameter; there are: vec2 at, float size,");
    assert_error("in float weight;");
    edit("in vec2 size;");
    assert_error("thing.glsl:1: nothing sets this parameter");
    edit("float sdf(vec2 p) { return 0.0; }");
    assert_error(
        "thing.glsl: a shape defines vec4 bounds(), float sdf(vec2 p) and vec4 paint(vec2 p)");
    edit_shape("uniform float wind;", "return length(p) - 9.0 - wind;", NULL);
    assert_error("thing.glsl: nothing sets the uniform 'wind'");
    edit_shape("", "return min(length(p) - size, length(p - vec2(90, 0)) - 2.0);", NULL);
    assert_error("thing.glsl: the shape overruns its bounds()");
}

TEST(an_overrun_is_reported_though_not_all_is_followed) {
    edit_shape("", "return length(p) - 80.0;", "if (p.x > 9.0) discard; return color;");
    assert_error("thing.glsl: the shape overruns its bounds()");
    edit_shape(INTEGER_HASH, "return length(p) - 80.0 - float(hash(p) >> 30);", NULL);
    assert_error("thing.glsl: the shape overruns its bounds()");
}

TEST(an_overrun_by_lines_thinner_than_a_pixel_is_reported) {
    edit_shape("", "return 4.0 * zigzag(p.x / 3.0) - 0.2;", NULL);
    assert_error("thing.glsl: the shape overruns its bounds()");
}

TEST(a_shape_that_has_never_worked_is_an_error) {
    draw_list_begin(&list, WIDTH, HEIGHT);
    draw_shape(&list, &MISSING, &(Position){0});
    assert_false(renderer_draw(renderer, (Pass){&list, &target}, &error));
    assert_string_equal(error.text, "there is no file 'missing.glsl'");
}

TEST(there_is_no_limit_on_batches) {
    edit_shape("", NULL, NULL);
    uint8_t *pictures[2];
    for (int i = 0; i < 2; i++) {
        draw_list_begin(&list, WIDTH, HEIGHT);
        list.background = color_hex(0);
        for (int n = 0; n < 1500; n++) {
            vec2s at = {{random_between(1, n, 0, WIDTH), random_between(2, n, 0, HEIGHT)}};
            draw_shape(&list, &THING,
                       &(Thing){at, 20, .color = color_hex((uint32_t)random_bits(3, n))});
            if (n % 3 == 0) draw_circle(&list, (Circle){at, 5, color_hex(0xffffff)});
        }
        assert_true(list.batches.count >= 1000);
        assert_true(renderer_draw(i ? reference : renderer, (Pass){&list, &target}, &error));
        pictures[i] = target_read(WIDTH, HEIGHT);
    }
    assert_in_range(worst_difference(pictures[0], pictures[1], WIDTH, HEIGHT), 0, 2);
}

static int gl_objects(void) {
    int count = 0;
    for (GLuint name = 1; name < 9000; name++)
        count += glIsProgram(name) || glIsShader(name);
    return count;
}

// Good, broken, good in another way, and with a brace left open.
TEST(reloads_leak_nothing) {
    enum { WARM_UP = 100, ROUNDS = 400, MAX_BYTES_A_ROUND = 100 };
    int objects = 0;
    size_t bytes = 0;
    for (int round = 0; round < WARM_UP + ROUNDS; round++) {
        if (round == WARM_UP) objects = gl_objects(), bytes = mallinfo2().uordblks;
        edit_shape(round % 4 == 3 ? "{" : "", NULL,
                   round % 4 == 1 ? "x;"
                   : round % 4    ? "return vec4(0.5);"
                                  : NULL);
        assert_true(draw(renderer));
        driver_finish();
        assert_int_equal(programs_error(&renderer->programs) != NULL, round % 2);
    }
    assert_int_equal(gl_objects(), objects);
    assert_true(mallinfo2().uordblks < bytes + ROUNDS * MAX_BYTES_A_ROUND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_evaluator_gives_glsl_the_drivers_meaning),
        cmocka_unit_test(what_cannot_be_followed_is_drawn_as_written),
        cmocka_unit_test(a_shape_with_an_integer_hash_is_cut_within_its_limits),
        cmocka_unit_test(whole_numbers_that_outgrow_a_float_wrap_as_written),
        cmocka_unit_test(random_shapes_are_cut_truly),
        cmocka_unit_test(a_fading_colour_keeps_its_cut_and_stays_true),
        cmocka_unit_test(a_hash_of_a_parameter_is_cut_closely),
        cmocka_unit_test(an_edit_to_a_colour_of_an_instance_compiles_nothing),
        cmocka_unit_test(a_client_is_told_what_is_wrong_and_where),
        cmocka_unit_test(an_overrun_by_lines_thinner_than_a_pixel_is_reported),
        cmocka_unit_test(an_overrun_is_reported_though_not_all_is_followed),
        cmocka_unit_test(a_shape_that_has_never_worked_is_an_error),
        cmocka_unit_test(there_is_no_limit_on_batches),
        cmocka_unit_test(reloads_leak_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
