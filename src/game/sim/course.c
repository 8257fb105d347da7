#include "game/sim/course.h"

#include "engine/base/random.h"
#include "game/sim/layout.h"
#include "game/sim/plant.h"

enum {
    ROLL_LEAD = 15, // ticks by which a block is ahead of the one before, so that waves come at you
    TREE_ODDS = 3,
};

static Tile tile_at(const State *state, const Rules *rules, int64_t block) {
    int64_t slot = block - state->nearby.first;
    if (state->nearby.known && slot >= 0 && slot < NEARBY_TILES) return state->nearby.tiles[slot];
    return layout_tile(rules, state->world, block);
}

void course_follow(State *state, const Rules *rules) {
    int64_t first = block_at(state->x) - NEARBY_TILES / 2;
    if (state->nearby.known && state->nearby.first == first) return;
    changes_follow(&state->changes, first + NEARBY_TILES - 1);
    Nearby nearby = {.first = first, .known = true};
    for (int i = 0; i < NEARBY_TILES; i++)
        nearby.tiles[i] = tile_at(state, rules, first + i);
    state->nearby = nearby;
}

void course_begin_life(State *state, const Rules *rules) {
    state->sinking = (Sinking){0};
    state->x = block_middle(state->checkpoint);
    Tile tile = tile_at(state, rules, state->checkpoint);
    bool on_cloud = tile.ground == GROUND_GAP && tile.cloud;
    state->y = on_cloud ? tile.cloud_top : course_top(state, rules, state->checkpoint);
    state->vx = state->vy = 0;
    state->grounded = true;
    state->jump = (Jump){.held = state->jump.held, .since_landing = UINT8_MAX};
}

static double roll(int64_t tick, int64_t block) {
    double phase = (double)((tick + block * ROLL_LEAD) % ROLL_PERIOD) / ROLL_PERIOD;
    return ROLL_AMPLITUDE * (2 * ease(phase < 0.5 ? 2 * phase : 2 - 2 * phase) - 1);
}

static double top_of(const State *state, const Tile *tile, int64_t block) {
    if (tile->ground == GROUND_GAP) return GAP_TOP;
    if (tile->ground == GROUND_ROLLING) return tile->top + roll(state->tick, block);
    return tile->top + (state->sinking.block == block ? state->sinking.depth : 0);
}

double course_top(const State *state, const Rules *rules, int64_t block) {
    Tile tile = tile_at(state, rules, block);
    return top_of(state, &tile, block);
}

Surface course_surface(const State *state, const Rules *rules, int64_t block, double from_y) {
    Tile tile = tile_at(state, rules, block);
    if (tile.cloud && from_y <= tile.cloud_top + CLOUD_TOLERANCE)
        return (Surface){.top = tile.cloud_top, .block = block};
    return (Surface){top_of(state, &tile, block), block, tile.ground == GROUND_PURPLE};
}

static Marker marker_at(const State *state, const Rules *rules, const Tile *tile, int64_t block) {
    if (block < rules->start_block || block > rules->finish_block) return MARKER_NONE;
    if (block == rules->finish_block) return MARKER_FINISH;
    if (!tile->checkpoint) return MARKER_NONE;
    return block <= state->checkpoint ? MARKER_REACHED : MARKER_CHECKPOINT;
}

// Trees keep clear of whatever the player needs to see.
static bool has_tree(const State *state, const Rules *rules, const Tile *tile, int64_t block) {
    return tile->ground == GROUND_GRASS && !tile->coin_count && !tile->cloud && !tile->sign &&
           !tile->plant && block != rules->start_block &&
           random_bits(~state->world, (uint64_t)block) % TREE_ODDS == 0;
}

Block course_block(const State *state, const Rules *rules, int64_t index) {
    Tile tile = tile_at(state, rules, index);
    Marker marker = marker_at(state, rules, &tile, index);
    Block block = {
        .solid = tile.ground != GROUND_GAP,
        .purple = tile.ground == GROUND_PURPLE,
        .rolling = tile.ground == GROUND_ROLLING,
        .tree = !marker && has_tree(state, rules, &tile, index),
        .top = top_of(state, &tile, index),
        .sunk = state->sinking.block == index ? state->sinking.depth : 0,
        .cloud = tile.cloud,
        .cloud_top = tile.cloud_top,
        .marker = marker,
        .stage = layout_stage(rules, index),
    };
    if (tile.sign) block.sign = layout_sign(rules, state->world, index);
    if (tile.plant) block.plant = plant_now(state, index, tile.plant_y);
    for (int coin = 0; coin < tile.coin_count; coin++)
        if (!changes_coin_taken(&state->changes, index, coin))
            block.coins[block.coin_count++] = course_coin(&tile, index, coin);
    return block;
}
