#include "engine/gl/programs.h"

#include "engine/base/hash.h"
#include "engine/gl/driver.h"
#include "engine/gl/shader_audit.h"

// Flat varyings take a software rasteriser off its fast path, and smooth ones cost it a division
// for each pixel.
static Interpolation best_interpolation(void) {
    if (!driver_is_software()) return INTERPOLATE_FLAT;
    return !driver_is_es() || driver_has_extension(NOPERSPECTIVE_EXTENSION)
               ? INTERPOLATE_NOPERSPECTIVE
               : INTERPOLATE_SMOOTH;
}

bool programs_open(Programs *programs, ShaderFolderOptions options, Error *error) {
    *programs = (Programs){.dialect = {driver_is_es(), best_interpolation()}};
    return shader_folder_open(&programs->folder, options, error);
}

static void forget_build(ShapeProgram *shape, DebugView first) {
    for (DebugView view = first; view < DEBUG_VIEW_COUNT; view++)
        program_free(&shape->views[view]);
    source_free(&shape->vertex);
    free(shape->layout.tape);
}

void programs_close(Programs *programs) {
    for (size_t i = 0; i < programs->shapes.count; i++) {
        forget_build(programs->shapes.items[i], DEBUG_NONE);
        array_free(&programs->shapes.items[i]->files.entries);
        free(programs->shapes.items[i]);
    }
    array_free(&programs->shapes);
    shader_folder_close(&programs->folder);
}

// A fault that shows in the engine's own lines, which call the file's functions, is the file's.
static bool check_written(const Source *written, const Shape *shape, Error *error) {
    if (program_check_fragment(written, error)) return true;
    const char *engines =
        strstr(error->text, shape->effect ? "/engine/effect.frag:" : "/engine/shade.glsl:");
    if (!engines) return false;
    Error cause = *error;
    const char *words = cause.text + (strchr(engines, ' ') - error->text);
    const char *needs =
        shape->effect
            ? "an effect defines void mainImage(out vec4 fragColor, in vec2 fragCoord), and no main"
            : "a shape defines vec4 bounds(), float sdf(vec2 p) and vec4 paint(vec2 p)";
    return error_set(error, "%s/%s: %s;%.*s", source_folder_of(written, shape_name(shape)),
                     shape_name(shape), needs, (int)strcspn(words, "\n"), words);
}

static uint64_t hash_source(uint64_t hash, const Source *source) {
    hash = hash_bytes(hash, source->header.chars.items, source->header.chars.count);
    return hash_bytes(hash, source->text.chars.items, source->text.chars.count);
}

// ES 3.10 reserves more names than Shadertoy's 3.00, so it is only for an effect that needs it.
static void allow_desktop_forms(const Programs *programs, ShapeSource *source) {
    Error ignored;
    if (!programs->dialect.es || program_check_fragment(&source->fragment, &ignored) ||
        !driver_has_extension(CONVERSIONS_EXTENSION))
        return;
    source_allow_conversions(&source->vertex);
    source_allow_conversions(&source->fragment);
}

// Only the driver can say whether edited text is valid GLSL.
static bool build_from(Programs *programs, ShapeProgram *shape, ShapeSource *source, Error *error) {
    const Source *written = source->written.text.chars.count ? &source->written : &source->fragment;
    bool edited = programs->folder.read_an_edit;
    uint64_t shaders = hash_source(hash_source(0, &source->vertex), &source->fragment);
    uint64_t fingerprint = hash_source(shaders, &source->written);
    if (fingerprint == shape->fingerprint) return true;
    if (shape->shape->effect && edited) allow_desktop_forms(programs, source);
    if (shape->shape->file && edited && !check_written(written, shape->shape, error)) return false;
    // An edit often leaves the shaders as they were, and changes only the tape or nothing at all.
    if (shaders != shape->shaders_hash &&
        !program_build(&shape->views[DEBUG_NONE], &source->vertex, &source->fragment, error))
        return false;
    forget_build(shape, DEBUG_QUADS);
    *shape = (ShapeProgram){shape->shape,
                            {shape->views[DEBUG_NONE]},
                            source->layout,
                            source->vertex,
                            fingerprint,
                            shaders,
                            .edited = edited,
                            .error = shape->error,
                            .obstacle = source->obstacle,
                            .files = shape->files};
    source->vertex = (Source){0};
    source->layout.tape = NULL;
    shape->layout.serial = ++programs->built;
    return true;
}

static bool build(Programs *programs, ShapeProgram *shape, const ShaderFiles *files, Error *error) {
    ShapeSource source;
    programs->folder.read_an_edit = false;
    bool built = shape_source_load(&source, shape->shape, files, programs->dialect, error) &&
                 build_from(programs, shape, &source, error);
    shape_source_free(&source);
    return built;
}

static bool build_if_changed(Programs *programs, ShapeProgram *shape, Error *error) {
    if (file_log_is_current(&shape->files)) return true;
    ShaderFiles files = file_log_begin(&shape->files, &programs->folder.files);
    bool built = build(programs, shape, &files, error);
    shape->files.incomplete |= !built;
    return built;
}

static ShapeProgram *slot_for(Programs *programs, const Shape *shape) {
    for (size_t i = 0; i < programs->shapes.count; i++)
        if (programs->shapes.items[i]->shape == shape) return programs->shapes.items[i];
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the array is one of pointers
    ShapeProgram *slot = array_reserve(&programs->shapes, 1) ? calloc(1, sizeof *slot) : NULL;
    if (slot) slot->shape = shape;
    if (slot) programs->shapes.items[programs->shapes.count++] = slot;
    return slot;
}

ShapeProgram *programs_get(Programs *programs, const Shape *shape, Error *error) {
    ShapeProgram *slot = slot_for(programs, shape);
    if (slot && !slot->current) {
        Error cause = {""}, ignored;
        if (!build_if_changed(programs, slot, &cause) && !slot->views->name)
            build(programs, slot, &programs->folder.embedded_files, &ignored);
        slot->error = cause;
        slot->current = true;
    }
    if (slot && slot->views->name) return slot;
    error_set(error, "%s", slot ? slot->error.text : "out of memory");
    return NULL;
}

const Program *programs_view(Programs *programs, ShapeProgram *shape, DebugView view,
                             Error *error) {
    if (shape->views[view].name) return &shape->views[view];
    const char *names[] = {
        view == DEBUG_QUADS ? "engine/debug/quads.frag" : "engine/debug/overdraw.frag", NULL};
    Source fragment;
    bool built = source_load(&fragment, &programs->folder.embedded_files, names,
                             programs->dialect.es, error);
    if (built && shape->vertex.converts) source_allow_conversions(&fragment);
    built = built && program_build(&shape->views[view], &shape->vertex, &fragment, error);
    source_free(&fragment);
    return built ? &shape->views[view] : NULL;
}

void programs_files_changed(Programs *programs) {
    programs->outdated = programs->error = programs->unused = (Error){""};
    for (size_t i = 0; i < programs->shapes.count; i++) {
        programs->shapes.items[i]->current = false;
        programs->shapes.items[i]->error.text[0] = '\0';
    }
}

static bool is_current(const Programs *programs, const char *file) {
    for (size_t i = 0; i < programs->shapes.count; i++) {
        const ShapeProgram *slot = programs->shapes.items[i];
        if (slot->current && slot->shape->file && strcmp(slot->shape->file, file) == 0) return true;
    }
    return false;
}

static bool check_file(Programs *programs, EmbeddedFile file) {
    if (!strstr(file.text, "\nfloat sdf(vec2") || is_current(programs, file.name)) return true;
    Source written;
    programs->folder.read_an_edit = false;
    bool good = shape_source_load_written(&written, file.name, &programs->folder.files,
                                          programs->dialect.es, &programs->error) &&
                (!programs->folder.read_an_edit ||
                 check_written(&written, &(Shape){file.name}, &programs->error));
    source_free(&written);
    return good;
}

void programs_check_files(Programs *programs) {
    ShaderFolder *folder = &programs->folder;
    if (!shader_folder_on_disk(folder, 0) || !shader_audit_outdated(folder, &programs->outdated))
        return;
    programs_check_names(programs);
    for (EmbeddedShader each = {0}; embedded_shader_next(folder->options.embedded, &each);)
        if (!shader_is_in_theme(each.file.name) && !check_file(programs, each.file)) return;
}

void programs_check_names(Programs *programs) {
    shader_audit_unused(&programs->folder, programs->dialect.es, &programs->unused);
}

const Error *programs_error(const Programs *programs) {
    if (*programs->outdated.text) return &programs->outdated;
    for (size_t i = 0; i < programs->shapes.count; i++)
        if (*programs->shapes.items[i]->error.text) return &programs->shapes.items[i]->error;
    return *programs->error.text ? &programs->error : NULL;
}

const Error *programs_warning(const Programs *programs) {
    for (size_t i = 0; i < programs->shapes.count; i++) {
        const ShapeProgram *slot = programs->shapes.items[i];
        if (slot->current && *slot->warning.text) return &slot->warning;
    }
    return *programs->unused.text ? &programs->unused : NULL;
}
