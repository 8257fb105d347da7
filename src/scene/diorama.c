#include "scene/diorama.h"

#include "scene/lane.h"
#include "scene/meadow.h"

#include <cglm/common.h>

static const float TILES_HIGH = 7.6f, BLOCKS_WIDE_LEAST = 10, TILES_LONG_MOST = 28;
static const float ATLAS_TILES = 14.4f;              // wide; enough for two stages' sprites
static const double FOLLOW_ALONG = 9, FOLLOW_UP = 3; // a second
static const double HEADROOM = 85; // how far the eye may rise before the camera goes with it

void diorama_tick(Diorama *diorama, const Run *run) {
    const State *state = &run->state;
    diorama->mown = lawn_mow(&diorama->lawn, run);
    if (!diorama->following || run->events.happened & EVENT_SPAWN) {
        Block below = terrain_block(state, &run->rules, block_at(state->x));
        diorama->ground = below.solid ? below.top : state->y;
        diorama->focus = (Point){state->x, diorama->ground};
        diorama->following = true;
    }
    if (state->grounded || run->events.happened & (EVENT_LAND | EVENT_BOUNCE))
        diorama->ground = state->y;
    double height = fmin(fmax(diorama->ground, state->y), state->y + HEADROOM);
    double seconds = 1.0 / run->rules.ticks_per_second;
    diorama->last_focus = diorama->focus;
    diorama->focus.x += (state->x - diorama->focus.x) * (1 - exp(-FOLLOW_ALONG * seconds));
    diorama->focus.y += (height - diorama->focus.y) * (1 - exp(-FOLLOW_UP * seconds));
}

// Neighbouring tiles are a whole number of pixels apart, both ways, so that sprites meet exactly.
static float tile_size(float width, float height) {
    float tile = fminf(height / TILES_HIGH, width / (BLOCKS_WIDE_LEAST * GLM_SQRT1_2f));
    tile = fmaxf(tile, fmaxf(width, height) / TILES_LONG_MOST);
    float drop = fmaxf(1, roundf(tile * GLM_SQRT1_2f / 2));
    return drop * 2 * GLM_SQRT2f;
}

void diorama_draw(const Diorama *diorama, const Shot *shot, Sprites *sprites, DrawList *list) {
    Diorama first;
    if (!diorama->following) {
        first = (Diorama){0};
        diorama_tick(&first, shot->run);
        diorama = &first;
    }
    Point from = diorama->last_focus, to = diorama->focus;
    Point focus = {from.x + (to.x - from.x) * shot->alpha, from.y + (to.y - from.y) * shot->alpha};
    float width = list->frame.width, height = list->frame.height, tile = tile_size(width, height);
    Set set = {shot, sprites, list, .origin = block_at(focus.x),
               .seconds = shot->style.reduced_motion ? 0 : shot_seconds(shot) + shot->linger};
    vec2s anchor = {{width * (width > height ? 0.33f : 0.22f), height * 0.66f}};
    set.axon =
        axon_make(tile, set_place(&set, 0, focus.x / BLOCK_WIDTH, set_height(focus.y)), anchor);
    list->frame.scale = tile / BLOCK_WIDTH;
    float outline = fmaxf(0.5f, tile / (shot->style.high_contrast ? 56 : 88));
    do {
        list->count = list->batch_count = 0;
        sprites_begin(sprites, list, (Studio){set.axon, outline, tile * ATLAS_TILES});
        meadow_draw(&set);
        lane_draw(&set, &diorama->lawn);
    } while (!sprites_end(sprites));
}
