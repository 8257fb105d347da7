#include "engine/gl/renderer.h"

#include "engine/draw/font.h"
#include "engine/gl/driver.h"

#include <cglm/cam.h>
#include <glad/gles2.h>
#include <stdlib.h>

enum { QUAD_CORNERS = 4, QUAD_INDICES = 6 };

static const struct {
    GLenum type;
    GLboolean normalized;
    size_t offset;
} ATTRIBUTES[] = {
    {GL_FLOAT, GL_FALSE, offsetof(Instance, place)},
    {GL_FLOAT, GL_FALSE, offsetof(Instance, form)},
    {GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Instance, color)},
    {GL_UNSIGNED_BYTE, GL_FALSE, offsetof(Instance, style)},
};
enum { ATTRIBUTE_COUNT = sizeof ATTRIBUTES / sizeof *ATTRIBUTES };

// There is no vertex buffer: shaders tell the quad and its corner from gl_VertexID.
static void upload_indices(void) {
    static const GLushort CORNERS[QUAD_INDICES] = {0, 1, 2, 2, 1, 3};
    GLushort indices[MAX_INSTANCE_QUADS * QUAD_INDICES];
    for (int i = 0; i < MAX_INSTANCE_QUADS * QUAD_INDICES; i++)
        indices[i] = (GLushort)(i / QUAD_INDICES * QUAD_CORNERS + CORNERS[i % QUAD_INDICES]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

static void upload_font(void) {
    uint8_t *texels = font_atlas();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, FONT_ATLAS_WIDTH, FONT_ATLAS_HEIGHT, 0, GL_RED,
                 GL_UNSIGNED_BYTE, texels);
    free(texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void renderer_open(Renderer *renderer, const ShaderFiles *user_files) {
    *renderer = (Renderer){.programs = {.es = driver_is_es(), .user_files = user_files}};
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    for (GLuint i = 0; i < ATTRIBUTE_COUNT; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
    glGenBuffers(1, &renderer->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->index_buffer);
    upload_indices();
    glGenBuffers(1, &renderer->instance_buffer);
    glGenBuffers(1, &renderer->frame_uniforms);
    glGenTextures(1, &renderer->font_texture);
    glActiveTexture(GL_TEXTURE0 + FONT_UNIT);
    glBindTexture(GL_TEXTURE_2D, renderer->font_texture);
    upload_font();
    glDisable(GL_DITHER);
}

void renderer_close(Renderer *renderer) {
    glUseProgram(0);
    programs_free(&renderer->programs);
    atlas_target_free(&renderer->atlas_target);
    glDeleteTextures(1, &renderer->font_texture);
    glDeleteBuffers(1, &renderer->frame_uniforms);
    glDeleteBuffers(1, &renderer->instance_buffer);
    glDeleteBuffers(1, &renderer->index_buffer);
    glDeleteVertexArrays(1, &renderer->vertex_array);
}

// glBufferData gives fresh storage, so an upload never waits for the last frame.
static void upload(Renderer *renderer, const DrawList *list) {
    struct {
        mat4 projection;
        FrameUniforms frame;
    } block = {.frame = list->frame};
    glm_ortho(0, list->frame.width, list->frame.height, 0, -1, 1, block.projection);
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BINDING, renderer->frame_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);

    size_t size = (size_t)list->count * sizeof(Instance);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, list->instances, GL_STREAM_DRAW);
    renderer->counts.upload_bytes += size + sizeof block;
}

// ES 3.0 has no base instance, so the attributes are pointed at the batch's first.
static void point_attributes(int first) {
    for (GLuint i = 0; i < ATTRIBUTE_COUNT; i++) {
        uintptr_t offset = (size_t)first * sizeof(Instance) + ATTRIBUTES[i].offset;
        glVertexAttribPointer(i, 4, ATTRIBUTES[i].type, ATTRIBUTES[i].normalized, sizeof(Instance),
                              (const void *)offset); // NOLINT(performance-no-int-to-ptr)
    }
}

static bool draw_batch(Renderer *renderer, Batch batch, DebugView view, Error *error) {
    GLuint program = programs_get(&renderer->programs, batch.shape, view, error);
    if (!program) return false;
    glUseProgram(program);
    if (SHAPE_SOURCES[batch.shape].opaque && view == DEBUG_NONE)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    point_attributes(batch.first);
    glDrawElementsInstanced(GL_TRIANGLES, batch.quads * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL,
                            batch.count);
    renderer->counts.draw_calls++;
    renderer->counts.instances += batch.count;
    return true;
}

static bool draw_batches(Renderer *renderer, const DrawList *list, int from, int to, DebugView view,
                         Error *error) {
    for (int i = from; i < to; i++)
        if (!draw_batch(renderer, list->batches[i], view, error)) return false;
    return true;
}

// Shaders give colours with alpha multiplied in.
static void blend_over(void) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void clear(Color color) {
    glClearColor(color.r / 255.0f, color.g / 255.0f, color.b / 255.0f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

// Each new sprite's place is wiped first. Lines are tested against the faces' depths but leave
// none, so that their soft ends can overlap.
static bool bake(Renderer *renderer, Sprites *sprites, Error *error) {
    const DrawList *facets = &sprites->facets;
    Batch wipes = {SHAPE_FILL, 1, 0, sprites->bake_count};
    Batch faces = {SHAPE_FACET, 1, wipes.count, sprites->first_line - wipes.count};
    Batch lines = {SHAPE_FACET, 1, sprites->first_line, facets->count - sprites->first_line};
    int width = (int)facets->frame.width, height = (int)facets->frame.height;
    glViewport(0, 0, width, height);
    upload(renderer, facets);
    glBlendFunc(GL_ZERO, GL_ZERO);
    bool baked = atlas_target_enter(&renderer->atlas_target, width, height, error) &&
                 draw_batch(renderer, wipes, DEBUG_NONE, error);
    blend_over();
    glEnable(GL_DEPTH_TEST);
    baked = baked && draw_batch(renderer, faces, DEBUG_NONE, error);
    glDepthMask(GL_FALSE);
    baked = baked && draw_batch(renderer, lines, DEBUG_NONE, error);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    atlas_target_leave(&renderer->atlas_target);
    if (baked) sprites->bake_count = 0;
    return baked;
}

// Mesa's compiler holds about as much memory as an atlas needs. So the programs of this frame, the
// bake and the particles are built now, and the compiler is let go. GL 3.3 has no such call.
static void make_room_for_atlas(Renderer *renderer, const DrawList *list) {
    static const Shape SOON[] = {SHAPE_FILL, SHAPE_FACET, SHAPE_SIDE_BLOB};
    Error reported_when_drawn;
    Programs *programs = &renderer->programs;
    for (size_t i = 0; i < sizeof SOON / sizeof *SOON; i++)
        programs_get(programs, SOON[i], DEBUG_NONE, &reported_when_drawn);
    for (int i = 0; i < list->batch_count; i++)
        programs_get(programs, list->batches[i].shape, DEBUG_NONE, &reported_when_drawn);
    if (programs->es) glReleaseShaderCompiler();
}

bool renderer_draw(Renderer *renderer, const DrawList *list, Sprites *sprites, Error *error) {
    if (list->overflowed || sprites->facets.overflowed)
        return error_set(error, "the frame has too much in it to draw");
    renderer->counts = (DrawCounts){.instances = list->riders};
    blend_over();
    if (sprites->bake_count > 0 && !renderer->atlas_target.width)
        make_room_for_atlas(renderer, list);
    if (sprites->bake_count > 0 && !bake(renderer, sprites, error)) return false;
    glViewport(0, 0, (GLsizei)list->frame.width, (GLsizei)list->frame.height);
    glActiveTexture(GL_TEXTURE0 + FONT_UNIT);
    glBindTexture(GL_TEXTURE_2D, renderer->font_texture);
    upload(renderer, list);

    DebugView view = renderer->debug_view;
    int split = view ? list->scene_batches : 0;
    if (view == DEBUG_OVERDRAW)
        clear((Color){0});
    else if (list->background.a)
        clear(list->background);
    int under_outlines = view == DEBUG_QUADS ? split : 0;
    return draw_batches(renderer, list, 0, under_outlines, DEBUG_NONE, error) &&
           draw_batches(renderer, list, 0, split, view, error) &&
           draw_batches(renderer, list, split, list->batch_count, DEBUG_NONE, error);
}
