// Draws passes. Needs the same current GL context from create to destroy.
#pragma once

#include "engine/cut/plan.h"
#include "engine/gl/pass.h"

// As GL was given them. Several quads share an instance.
typedef struct {
    int draw_calls, instances, quads;
    size_t upload_bytes;
} DrawCounts;

typedef struct {
    ShaderFolderOptions shaders;
    bool uncut; // draws each shape as one quad over its bounds, as a reference
} RendererOptions;

typedef struct Renderer {
    Programs programs;
    Plan plan;
    DrawCounts counts; // since renderer_begin_frame
    bool inspects_all; // looks for overruns in every instance, and not just in some edited ones
    unsigned vertex_array, index_buffer, list_buffer, plan_buffer, font_texture;
    int enabled_attributes;
    float tape_values[MAX_NODES];

    // If not NULL, runs once a pass is drawn, while its plan and buffers still stand.
    bool (*after_pass)(void *context, struct Renderer *renderer, const Pass *pass, Error *error);
    void *after_pass_context;
} Renderer;

// NULL on failure.
Renderer *renderer_create(RendererOptions options, Error *error);
void renderer_destroy(Renderer *renderer);

// Resets the counts and renderer_is_settling. A client that reads neither need not call it.
void renderer_begin_frame(Renderer *renderer);

// Whether cuts were still being made finer in this frame, so that the next may be cheaper.
bool renderer_is_settling(const Renderer *renderer);

// False if a shape has no program that works, or if memory ran out. See programs_error for a
// broken edit that the last good program is standing in for.
bool renderer_draw(Renderer *renderer, Pass pass, Error *error);

// For `after_pass`: draws one of the plan's calls again, or part of one, into what is bound.
bool renderer_draw_call(Renderer *renderer, const Pass *pass, const DrawCall *call, DebugView view,
                        Error *error);
