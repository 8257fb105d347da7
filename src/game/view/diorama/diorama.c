#include "game/view/diorama/diorama.h"

#include "game/view/common/easing.h"
#include "game/view/diorama/lane.h"
#include "game/view/diorama/meadow.h"

#include <cglm/common.h>

static const float TILES_HIGH = 7.6f, MIN_BLOCKS_WIDE = 10, MAX_TILES_LONG = 28;
static const float ATLAS_TILES = 14.4f; // wide; enough for two stages' sprites
static const double RISE_LAG = 0.33;    // seconds
static const double HEADROOM = 85;      // how far the eye may rise before the camera goes with it

static void snap_to_eye(Diorama *diorama, const State *state, const Rules *rules) {
    Block below = terrain_block(state, rules, block_at(state->x));
    diorama->ground = below.solid ? below.top : state->y;
    diorama->level = diorama->level_before = fmin(diorama->ground, state->y + HEADROOM);
}

void diorama_start(Diorama *diorama, const State *state, const Rules *rules) {
    *diorama = (Diorama){0};
    snap_to_eye(diorama, state, rules);
}

// The camera keeps to the height of the ground, so that an ordinary jump does not move it.
void diorama_tick(Diorama *diorama, const Run *run) {
    const State *state = &run->state;
    diorama->mown = lawn_mow(&diorama->lawn, run);
    if (run->events.happened & EVENT_SPAWN) snap_to_eye(diorama, state, &run->rules);
    if (state->grounded || run->events.happened & (EVENT_LAND | EVENT_BOUNCE))
        diorama->ground = state->y;
    double wanted = fmin(fmax(diorama->ground, state->y), fmin(state->y + HEADROOM, WORLD_FLOOR));
    diorama->level_before = diorama->level;
    diorama->level +=
        (wanted - diorama->level) * approach(1.0 / run->rules.ticks_per_second, RISE_LAG);
}

// Neighbouring tiles are a whole number of pixels apart, both ways, so that sprites meet exactly.
static float tile_size(float width, float height) {
    float tile = fminf(height / TILES_HIGH, width / (MIN_BLOCKS_WIDE * GLM_SQRT1_2f));
    tile = fmaxf(tile, fmaxf(width, height) / MAX_TILES_LONG);
    float drop = fmaxf(1, roundf(tile * GLM_SQRT1_2f / 2));
    return drop * 2 * GLM_SQRT2f;
}

// With nothing to draw on yet.
static DioramaContext context_for(const Diorama *diorama, const Effects *effects,
                                  const FrameInput *frame) {
    float width = (float)frame->width, height = (float)frame->height,
          tile = tile_size(width, height);
    double x = camera_at(&effects->camera, frame->alpha).x;
    float level = diorama_height(between(diorama->level_before, diorama->level, frame->alpha));
    DioramaContext context = {
        frame, .origin = block_at(fmax(x, 0)),
        .seconds = frame->style.reduced_motion ? 0 : frame_scenery_seconds(frame) + frame->linger};
    vec2s anchor = {{width * (width > height ? 0.33f : 0.24f), height * 0.66f}};
    context.camera =
        axonometric_make(tile, diorama_place(&context, 0, x / BLOCK_WIDTH, level), anchor);
    return context;
}

vec2s diorama_pixel(const Diorama *diorama, const Effects *effects, const FrameInput *frame,
                    Point point) {
    DioramaContext context = context_for(diorama, effects, frame);
    vec3s place = diorama_place(&context, 0, point.x / BLOCK_WIDTH, diorama_height(point.y));
    vec3s pixel = axonometric_project(&context.camera, place);
    return (vec2s){{pixel.x, pixel.y}};
}

void diorama_draw(Diorama *diorama, const Effects *effects, const FrameInput *frame,
                  FrameUniforms uniforms, Sprites *sprites, DrawList *list) {
    DioramaContext context = context_for(diorama, effects, frame);
    context.sprites = sprites;
    context.list = list;
    float tile = tile_size(uniforms.size.x, uniforms.size.y);
    uniforms.scale = tile / BLOCK_WIDTH;
    float outline = fmaxf(0.5f, tile / (frame->style.high_contrast ? 56 : 88));
    do {
        frame_begin(list, uniforms);
        list->background = color_hex(0);
        sprites_begin(sprites, list,
                      (SpriteParams){context.camera, outline, tile * ATLAS_TILES,
                                     frame->style.high_contrast});
        meadow_draw(&context, &diorama->map);
        lane_draw(&context, &diorama->lawn, effects);
    } while (!sprites_end(sprites));
}
