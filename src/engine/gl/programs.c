#include "engine/gl/programs.h"

#include "engine/base/embedded.h"

#include <string.h>

static char *read_embedded(void *context, const char *name, Error *error) {
    (void)context;
    const char *text = embedded_text("shaders", name);
    char *copy = text ? strdup(text) : NULL;
    if (!copy) error_set(error, "no embedded shader '%s'", name);
    return copy;
}

const ShaderFiles EMBEDDED_SHADERS = {.read = read_embedded, .folder = "shaders"};

static Build build(Programs *programs, const ShaderFiles *files, Shape shape, DebugView view,
                   Error *error) {
    static const char *const DEBUG_FRAGMENTS[DEBUG_VIEW_COUNT] = {
        [DEBUG_QUADS] = "debug/quads.frag",
        [DEBUG_OVERDRAW] = "debug/overdraw.frag",
    };
    ShapeSource source = SHAPE_SOURCES[shape];
    return program_build(&programs->slots[view][shape].program, files, source.vertex,
                         view ? DEBUG_FRAGMENTS[view] : source.fragment, programs->es, error);
}

static Build follow_user_files(Programs *programs, Shape shape, DebugView view) {
    ProgramSlot *slot = &programs->slots[view][shape];
    if (!programs->user_files || slot->current) return BUILD_UNCHANGED;
    Build result = build(programs, programs->user_files, shape, view, &slot->error);
    slot->current = true;
    slot->broken = result == BUILD_FAILED;
    programs->rebuilt += result == BUILD_DONE;
    return result;
}

unsigned programs_get(Programs *programs, Shape shape, DebugView view, Error *error) {
    const Program *program = &programs->slots[view][shape].program;
    follow_user_files(programs, shape, view);
    if (!program->name) build(programs, &EMBEDDED_SHADERS, shape, view, error);
    return program->name;
}

void programs_free(Programs *programs) {
    for (DebugView view = 0; view < DEBUG_VIEW_COUNT; view++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            program_free(&programs->slots[view][shape].program);
}

void programs_files_changed(Programs *programs) {
    programs->rebuilt = 0;
    for (DebugView view = 0; view < DEBUG_VIEW_COUNT; view++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            programs->slots[view][shape].current = programs->slots[view][shape].broken = false;
}

// One shape is enough to check each debug view's own shader.
bool programs_catch_up(Programs *programs) {
    for (DebugView view = 0; view < DEBUG_VIEW_COUNT; view++)
        for (Shape shape = 0; shape < (view ? 1 : SHAPE_COUNT); shape++)
            if (follow_user_files(programs, shape, view) == BUILD_DONE) return true;
    return false;
}

const Error *programs_error(const Programs *programs) {
    for (DebugView view = 0; view < DEBUG_VIEW_COUNT; view++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            if (programs->slots[view][shape].broken) return &programs->slots[view][shape].error;
    return NULL;
}
