#include "game/view/diorama/depth_order.h"

#include <assert.h>
#include <cglm/common.h>

enum { MARGIN_BLOCKS = 3, TIER_COUNT = TIER_OVER + 1 };
static const float OVERHANG = 0.32f; // how far a thing may reach over the next block
static const float LEVEL = 0.05f;    // a thing this little below a surface is still on it

void depth_order_begin(DepthOrder *order, const DioramaContext *context) {
    float step = context->camera.tile * GLM_SQRT1_2f;
    order->context = context;
    order->count = 0;
    int64_t first = context->origin - (int)ceilf(context->camera.origin.x / step) - MARGIN_BLOCKS;
    int count = (int)(context->list->width / step) + 2 * MARGIN_BLOCKS + 1;
    assert(count <= MAX_VISIBLE_BLOCKS);
    visible_fill(&order->visible, context->frame, first, count);
}

const Block *depth_order_block(const DepthOrder *order, int64_t index) {
    return visible_block(&order->visible, index - order->visible.first);
}

// Things come nearly in order, so each finds its place in a few steps.
static void insert(DepthOrder *order, OrderedSprite sprite, int64_t index, Tier tier,
                   float nearness) {
    if (order->count == MAX_ORDERED_SPRITES) {
        order->context->list->overflowed = true;
        return;
    }
    sprite.order = (float)((order->visible.first - index) * TIER_COUNT + tier) + nearness;
    int place = order->count++;
    for (; place > 0 && order->sprites[place - 1].order > sprite.order; place--)
        order->sprites[place] = order->sprites[place - 1];
    order->sprites[place] = sprite;
}

void depth_order_fix(DepthOrder *order, Pose pose, vec3s at, int64_t index, Tier tier) {
    insert(order, (OrderedSprite){pose, at}, index, tier, 0);
}

static bool above_cloud(const Block *block, float height) {
    return block->cloud && diorama_height(block->cloud_top) <= height + LEVEL;
}

// A thing that reaches over a nearer block is drawn after that one, unless it is behind its wall.
static int64_t host_block(const DepthOrder *order, double along, float height) {
    int64_t nearer = (int64_t)floor(along - OVERHANG);
    const Block *block = depth_order_block(order, nearer);
    return block->solid && diorama_height(block->top) > height + LEVEL ? (int64_t)floor(along)
                                                                       : nearer;
}

static void stand(DepthOrder *order, OrderedSprite sprite) {
    double along = (double)order->context->origin - sprite.at.y;
    int64_t index = host_block(order, along, sprite.at.z);
    float nearness = 0.5f + (sprite.at.x - (float)(along - (double)index)) / 8;
    bool over = above_cloud(depth_order_block(order, index), sprite.at.z);
    insert(order, sprite, index, over ? TIER_OVER : TIER_UNDER, nearness);
}

void depth_order_stand(DepthOrder *order, Pose pose, vec3s at) {
    stand(order, (OrderedSprite){pose, at});
}

void depth_order_stand_eye(DepthOrder *order, const Run *run, vec3s at) {
    stand(order, (OrderedSprite){.at = at, .eye = run});
}

float depth_order_drop(DepthOrder *order, Pose pose, double along, float height) {
    const Block *below = depth_order_block(order, (int64_t)floor(along));
    float ground = above_cloud(below, height) ? diorama_height(below->cloud_top)
                   : below->solid             ? diorama_height(below->top)
                                              : 0;
    int64_t index = host_block(order, along, ground);
    depth_order_fix(order, pose, diorama_place(order->context, 0, along, ground), index,
                    above_cloud(depth_order_block(order, index), ground) ? TIER_CLOUD_DECAL
                                                                         : TIER_DECAL);
    return ground;
}
