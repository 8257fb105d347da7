#include "engine/gl/renderer.h"

#include "engine/cut/overrun.h"
#include "engine/draw/font.h"
#include "engine/gl/uniforms.h"

#include <glad/gles2.h>
#include <math.h>

enum { QUAD_CORNERS = 4, QUAD_INDICES = 6, ATTRIBUTE_BYTES = 16, FIRST_INSPECTIONS = 32 };

// There is no vertex buffer: shaders tell the quad and its corner from gl_VertexID.
static void upload_indices(void) {
    static const GLushort CORNERS[QUAD_INDICES] = {0, 1, 2, 2, 1, 3};
    GLushort indices[MAX_QUADS_AN_INSTANCE * QUAD_INDICES];
    for (int i = 0; i < MAX_QUADS_AN_INSTANCE * QUAD_INDICES; i++)
        indices[i] = (GLushort)(i / QUAD_INDICES * QUAD_CORNERS + CORNERS[i % QUAD_INDICES]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

static void upload_font(void) {
    uint8_t *texels = packed_open(&FONT_ATLAS);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, FONT_ATLAS_WIDTH, FONT_ATLAS_HEIGHT, 0, GL_RED,
                 GL_UNSIGNED_BYTE, texels);
    free(texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Renderer *renderer_create(RendererOptions options, Error *error) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) error_set(error, "out of memory");
    if (!renderer || !programs_open(&renderer->programs, options.shaders, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    renderer->plan.culler.uncut = options.uncut;
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    glGenBuffers(1, &renderer->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->index_buffer);
    upload_indices();
    glGenBuffers(1, &renderer->list_buffer);
    glGenBuffers(1, &renderer->plan_buffer);
    glGenTextures(1, &renderer->font_texture);
    glBindTexture(GL_TEXTURE_2D, renderer->font_texture);
    upload_font();
    glDisable(GL_DITHER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    programs_close(&renderer->programs);
    plan_free(&renderer->plan);
    glDeleteTextures(1, &renderer->font_texture);
    glDeleteBuffers(1, &renderer->plan_buffer);
    glDeleteBuffers(1, &renderer->list_buffer);
    glDeleteBuffers(1, &renderer->index_buffer);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    free(renderer);
}

static void report_unset(Renderer *renderer, ShapeProgram *program, const char *uniform) {
    const char *file = shape_name(program->shape);
    if (uniform && !*program->warning.text)
        error_set(&program->warning, "%s/%s: nothing sets the uniform '%s', so it is 0",
                  shader_folder_locate(&renderer->programs.folder, file), file, uniform);
}

static void inspect_instance(Renderer *renderer, ShapeProgram *program, const DrawList *list,
                             const Batch *batch, int number) {
    const Tape *tape = program->layout.tape;
    Classifier *classifier = &renderer->plan.culler.cache.cutter.classifier;
    const vec2s *at = batch_instance(list, batch, number);
    if (!(fabsf(at->x) + fabsf(at->y) < 1e6f)) return;
    TapeInputs inputs;
    tape_read_uniforms(tape, list, batch->scale, &inputs);
    tape_read_params(tape, at, &inputs);
    classifier_begin(classifier, tape, &inputs, batch->scale);
    PixelRect visible = rect_moved((PixelRect){0, 0, (int)list->width, (int)list->height},
                                   -(int)at->x, -(int)at->y);
    vec2s where;
    if (overrun_find(classifier, visible, &where))
        error_set(
            &program->warning,
            "%s/%s: the shape overruns its bounds() at p = (%.3g, %.3g), and is cut off there",
            shader_folder_locate(&renderer->programs.folder, batch->shape->file),
            batch->shape->file, where.x, where.y);
}

// Looks at many of an edited shape's instances at once, and from then on at one now and then.
static void inspect(Renderer *renderer, ShapeProgram *program, const DrawList *list,
                    const Batch *batch) {
    enum { PASSES_BETWEEN = 31 };
    const Tape *tape = program->layout.tape;
    if (!tape) return;
    TapeInputs inputs;
    report_unset(renderer, program, tape_read_uniforms(tape, list, batch->scale, &inputs));
    if (!program->edited && !renderer->inspects_all) return;
    int count = renderer->inspects_all ? batch->count
                : program->inspected < FIRST_INSPECTIONS
                    ? FIRST_INSPECTIONS
                    : renderer->plan.culler.cache.pass % PASSES_BETWEEN == 0;
    for (int i = 0; i < count && i < batch->count && !*program->warning.text; i++)
        inspect_instance(renderer, program, list, batch, program->inspected++ % batch->count);
}

static bool prepare(Renderer *renderer, const DrawList *list, Error *error) {
    Plan *plan = &renderer->plan;
    plan->batches.count = 0;
    if (list->overflowed || !array_reserve(&plan->batches, list->batches.capacity))
        return error_set(error, "out of memory");
    for (const Batch *batch = list->batches.items;
         batch < list->batches.items + list->batches.count; batch++) {
        ShapeProgram *program = programs_get(&renderer->programs, batch->shape, error);
        if (!program) return false;
        inspect(renderer, program, list, batch);
        plan->batches.items[plan->batches.count++] = (PlannedBatch){&program->layout};
    }
    return plan_build(plan, list) || error_set(error, "out of memory");
}

// glBufferData gives fresh storage, so an upload never waits for the last frame. A call's last
// instance may read past its last record, so the buffer goes on a little further.
static void upload(Renderer *renderer, GLuint buffer, const char *bytes, size_t size,
                   size_t capacity) {
    if (size == 0) return;
    bool has_spare = capacity - size >= MAX_INSTANCE_BYTES;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(size + MAX_INSTANCE_BYTES), has_spare ? bytes : NULL,
                 GL_STREAM_DRAW);
    if (!has_spare) glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)size, bytes);
    renderer->counts.upload_bytes += has_spare ? size + MAX_INSTANCE_BYTES : size;
}

// ES 3.0 has no base instance, so the attributes are pointed at the call's first record.
static void point_attributes(Renderer *renderer, size_t offset, size_t stride) {
    int count = (int)((stride + ATTRIBUTE_BYTES - 1) / ATTRIBUTE_BYTES),
        *enabled = &renderer->enabled_attributes;
    for (; *enabled < count; ++*enabled) {
        glEnableVertexAttribArray((GLuint)*enabled);
        glVertexAttribDivisor((GLuint)*enabled, 1);
    }
    while (*enabled > count)
        glDisableVertexAttribArray((GLuint)-- * enabled);
    for (size_t i = 0, left = stride; i < (size_t)count; i++, left -= ATTRIBUTE_BYTES)
        glVertexAttribIPointer(
            (GLuint)i, left < ATTRIBUTE_BYTES ? (GLint)left / 4 : 4, GL_UNSIGNED_INT,
            (GLsizei)stride,
            (const void *)(offset + i * ATTRIBUTE_BYTES)); // NOLINT(performance-no-int-to-ptr)
}

static void set_mode(DrawMode mode) {
    bool resets = mode == DRAW_DEPTH_RESET;
    (mode == DRAW_REPLACE || resets ? glDisable : glEnable)(GL_BLEND);
    (mode >= DRAW_DEPTH_RESET ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthFunc(resets ? GL_ALWAYS : GL_LESS);
    glDepthMask(mode != DRAW_DEPTH_TEST);
}

bool renderer_draw_call(Renderer *renderer, const Pass *pass, const DrawCall *call, DebugView view,
                        Error *error) {
    const Batch *batch = &call->batch;
    ShapeProgram *shape = programs_get(&renderer->programs, batch->shape, error);
    const Program *program = shape ? programs_view(&renderer->programs, shape, view, error) : NULL;
    if (!program) return false;
    int records = shape->layout.records_an_instance, quads = records * shape->layout.quads_a_record;
    glUseProgram(program->name);
    report_unset(
        renderer, shape,
        uniforms_set(program, &shape->layout,
                     (UniformSources){pass, batch, renderer->font_texture, renderer->tape_values}));
    set_mode(view == DEBUG_NONE ? batch->mode : DRAW_OVER);
    glBindBuffer(GL_ARRAY_BUFFER, call->planned ? renderer->plan_buffer : renderer->list_buffer);
    point_attributes(renderer, batch->offset, shape->layout.record_size * (size_t)records);
    int instances = (batch->count + records - 1) / records;
    glDrawElementsInstanced(GL_TRIANGLES, quads * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL, instances);
    renderer->counts.draw_calls++;
    renderer->counts.instances += instances;
    renderer->counts.quads += call->quads;
    return true;
}

static bool draw_calls(Renderer *renderer, const Pass *pass, DebugView view, Error *error) {
    for (size_t i = 0; i < renderer->plan.calls.count; i++)
        if (!renderer_draw_call(renderer, pass, &renderer->plan.calls.items[i], view, error))
            return false;
    return true;
}

static void begin_pass(const Pass *pass, Color color) {
    glBindFramebuffer(GL_FRAMEBUFFER, pass->target ? pass->target->framebuffer : 0);
    glViewport(0, 0, (GLsizei)pass->list->width, (GLsizei)pass->list->height);
    if (pass->debug_view == DEBUG_OVERDRAW) color = color_hex(0);
    glClearColor(color.r / 255.0f, color.g / 255.0f, color.b / 255.0f, 1);
    if (color.a) glClear(GL_COLOR_BUFFER_BIT);
}

void renderer_begin_frame(Renderer *renderer) {
    renderer->counts = (DrawCounts){0};
    renderer->plan.culler.cache.is_settling = false;
}

bool renderer_is_settling(const Renderer *renderer) {
    return renderer->plan.culler.cache.is_settling;
}

bool renderer_draw(Renderer *renderer, Pass pass, Error *error) {
    const DrawList *list = pass.list;
    const Plan *plan = &renderer->plan;
    if (!prepare(renderer, list, error)) return false;
    glBindVertexArray(renderer->vertex_array);
    begin_pass(&pass, plan->culler.clear);
    upload(renderer, renderer->list_buffer, list->bytes.items, list->bytes.count,
           list->bytes.capacity);
    upload(renderer, renderer->plan_buffer, plan->bytes.items, plan->bytes.count,
           plan->bytes.capacity);
    return (pass.debug_view == DEBUG_OVERDRAW || draw_calls(renderer, &pass, DEBUG_NONE, error)) &&
           (pass.debug_view == DEBUG_NONE || draw_calls(renderer, &pass, pass.debug_view, error)) &&
           (!renderer->after_pass ||
            renderer->after_pass(renderer->after_pass_context, renderer, &pass, error));
}
