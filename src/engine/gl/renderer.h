// Draws passes. Needs the same current GL context from create to destroy.
#pragma once

#include "engine/cut/plan.h"
#include "engine/gl/pass.h"

typedef struct {
    int draw_calls, instances; // each quad counts as an instance
    size_t upload_bytes;
} DrawCounts;

typedef struct {
    ShaderFolderOptions shaders;
    bool uncut; // draws each shape as one quad over its bounds, as a reference
} RendererOptions;

typedef struct {
    Programs programs;
    Plan plan;
    DrawCounts counts;    // since the caller last zeroed them
    bool inspects_all;    // looks for overruns in every instance, and not just in some edited ones
    int programs_planned; // how many had been built when the plan's cuts were made
    unsigned vertex_array, index_buffer, list_buffer, plan_buffer, font_texture;
    int enabled_attributes;
    float tape_values[MAX_NODES];
} Renderer;

// NULL on failure.
Renderer *renderer_create(RendererOptions options, Error *error);
void renderer_destroy(Renderer *renderer);

// False if a shape has no program that works, or if memory ran out. See programs_error for a
// broken edit that the last good program is standing in for.
bool renderer_draw(Renderer *renderer, Pass pass, Error *error);
