#include "scene/lineup.h"

#include <assert.h>
#include <cglm/common.h>

enum { MARGIN_BLOCKS = 3, TIER_COUNT = TIER_OVER + 1 };
static const float OVERHANG = 0.32f; // how far a thing may reach over the next block
static const float LEVEL = 0.05f;    // a thing this little below a surface is still on it

void lineup_begin(Lineup *lineup, const Set *set) {
    float step = set->axon.tile * GLM_SQRT1_2f;
    lineup->set = set;
    lineup->count = 0;
    int64_t first = set->origin - (int)ceilf(set->axon.origin.x / step) - MARGIN_BLOCKS;
    int count = (int)(set->list->frame.width / step) + 2 * MARGIN_BLOCKS + 1;
    assert(count <= STRETCH_BLOCKS_MOST);
    stretch_fill(&lineup->stretch, set->shot, first, count);
}

const Block *lineup_block(const Lineup *lineup, int64_t index) {
    return stretch_block(&lineup->stretch, index - lineup->stretch.first);
}

// Things come nearly in order, so each finds its place in a few steps.
static void insert(Lineup *lineup, Thing thing, int64_t index, Tier tier, float nearness) {
    if (lineup->count == LINEUP_THINGS_MOST) {
        lineup->set->list->overflowed = true;
        return;
    }
    thing.order = (float)((lineup->stretch.first - index) * TIER_COUNT + tier) + nearness;
    int place = lineup->count++;
    for (; place > 0 && lineup->things[place - 1].order > thing.order; place--)
        lineup->things[place] = lineup->things[place - 1];
    lineup->things[place] = thing;
}

void lineup_fix(Lineup *lineup, Pose pose, vec3s at, int64_t index, Tier tier) {
    insert(lineup, (Thing){pose, at}, index, tier, 0);
}

static bool above_cloud(const Block *block, float height) {
    return block->cloud && set_height(block->cloud_top) <= height + LEVEL;
}

// A thing that reaches over a nearer block is drawn after that one, unless it is behind its wall.
static int64_t host_block(const Lineup *lineup, double along, float height) {
    int64_t nearer = (int64_t)floor(along - OVERHANG);
    const Block *block = lineup_block(lineup, nearer);
    return block->solid && set_height(block->top) > height + LEVEL ? (int64_t)floor(along) : nearer;
}

static void stand(Lineup *lineup, Thing thing) {
    double along = (double)lineup->set->origin - thing.at.y;
    int64_t index = host_block(lineup, along, thing.at.z);
    float nearness = 0.5f + (thing.at.x - (float)(along - (double)index)) / 8;
    bool over = above_cloud(lineup_block(lineup, index), thing.at.z);
    insert(lineup, thing, index, over ? TIER_OVER : TIER_UNDER, nearness);
}

void lineup_stand(Lineup *lineup, Pose pose, vec3s at) {
    stand(lineup, (Thing){pose, at});
}

void lineup_stand_eye(Lineup *lineup, const Run *run, vec3s at) {
    stand(lineup, (Thing){.at = at, .eye = run});
}

float lineup_drop(Lineup *lineup, Pose pose, double along, float height) {
    const Block *below = lineup_block(lineup, (int64_t)floor(along));
    float ground = above_cloud(below, height) ? set_height(below->cloud_top)
                   : below->solid             ? set_height(below->top)
                                              : 0;
    int64_t index = host_block(lineup, along, ground);
    lineup_fix(lineup, pose, set_place(lineup->set, 0, along, ground), index,
               above_cloud(lineup_block(lineup, index), ground) ? TIER_CLOUD_DECAL : TIER_DECAL);
    return ground;
}
