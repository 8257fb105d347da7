// Draws a DrawList into the bound framebuffer: one upload, then one instanced call for each batch.
// Needs the same current context from renderer_open to renderer_close.
#pragma once

#include "engine/draw/list.h"
#include "engine/gl/atlas_target.h"
#include "engine/gl/programs.h"
#include "engine/mesh/sprites.h"

typedef struct {
    int draw_calls, instances;
    size_t upload_bytes;
} DrawCounts;

typedef struct {
    Programs programs;
    unsigned vertex_array, index_buffer, instance_buffer, frame_uniforms;
    unsigned font_texture;
    AtlasTarget atlas_target;
    DebugView debug_view;
    DrawCounts counts; // of the last frame
} Renderer;

// `user_files` may be NULL, for the embedded shaders alone.
void renderer_open(Renderer *renderer, const ShaderFiles *user_files);
void renderer_close(Renderer *renderer);

// First bakes the sprites that are new in this frame.
bool renderer_draw(Renderer *renderer, const DrawList *list, Sprites *sprites, Error *error);
