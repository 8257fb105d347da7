// The input is a compiler's log, then the files a, b, c and so on, with a ~ before each. File a is
// taken as a shape and cut, and then as an effect. Every line that is expanded has an origin, and
// every error names a file.
#include "fuzz.h"

#include "engine/cut/cutter.h"
#include "engine/gl/shader_folder.h"
#include "engine/shape/effect_source.h"
#include "engine/shape/shape_source.h"

static const Shape SHAPE = {"a", PARAMS(Position, at)};

static const char *part_named(const char *text, const char *name) {
    const char *start = strchr(text, '~');
    for (char letter = 'a'; start && letter < name[0]; letter++)
        start = strchr(start + 1, '~');
    return start && name[0] && !name[1] ? start + 1 : embedded_text(&ENGINE_SHADERS, name);
}

static bool has_part(void *text, const char *name) {
    return part_named(text, name);
}

static char *read_part(void *text, const char *name, Error *error) {
    const char *part = part_named(text, name);
    if (!part) error_set(error, "fuzz/%s: no such file", name);
    return part ? strndup(part, strcspn(part, "~")) : NULL;
}

static void cut(const Tape *tape) {
    static Cutter cutter;
    static Regions regions;
    TapeInputs inputs;
    tape_read_uniforms(tape, &(DrawList){64, 64}, 2, &inputs);
    tape_read_params(tape, &(Position){0}, &inputs);
    classifier_begin(&cutter.classifier, tape, &inputs, 2);
    PixelRect area =
        rect_intersection(classifier_bounds(&cutter.classifier), (PixelRect){-32, -32, 32, 32});
    regions.count = 0;
    REQUIRE(cutter_cut(&cutter, area, false, &regions));
    float covered = 0;
    for (size_t i = 0; i < regions.count; i++)
        covered += rect_area(regions.items[i].rect);
    REQUIRE(regions.count == 0 || covered <= rect_area(area));
}

static void check_origins(const Source *source) {
    for (size_t i = 0; i < source->origins.count; i++) {
        Origin origin = source->origins.items[i];
        REQUIRE((size_t)origin.file < source->files.count &&
                (i == 0 || source->text.chars.items[origin.offset - 1] == '\n'));
    }
}

static void rewrite_as_effect(const ShaderFiles *files) {
    Source effect;
    Error error;
    if (effect_source_load(&effect, "a", files, true, &error)) check_origins(&effect);
    source_free(&effect);
}

void fuzz_text(char *text) {
    const ShaderFiles files = {has_part, read_part, text, "fuzz"};
    rewrite_as_effect(&files);
    ShapeSource shape;
    Error error;
    if (shape_source_load(&shape, &SHAPE, &files, (Dialect){.es = true}, &error)) {
        check_origins(shape.written.text.chars.count ? &shape.written : &shape.fragment);
        if (shape.layout.tape) cut(shape.layout.tape);
        *strchr(text, '~') = '\0';
        source_map_error(&shape.fragment, text, &error);
    }
    REQUIRE(fuzz_says(&error, "fuzz/"));
    shape_source_free(&shape);
}
