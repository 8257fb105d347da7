#include "game/view/diorama/depth_order.h"

#include <assert.h>
#include <cglm/common.h>

enum { MARGIN_BLOCKS = 3, LAYER_COUNT = LAYER_OVER_CLOUD + 1 };
static const float OVERHANG = 0.32f;  // how far a thing may reach over the next block
static const float TOLERANCE = 0.05f; // a thing this little below a surface is still on it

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

// Insertion sort, since sprites arrive nearly in order.
static void insert(DepthOrder *order, OrderedSprite sprite, int64_t index, SortLayer layer,
                   float nearness) {
    if (order->count == MAX_ORDERED_SPRITES) {
        order->context->list->overflowed = true;
        return;
    }
    sprite.order = (float)((order->visible.first - index) * LAYER_COUNT + layer) + nearness;
    int place = order->count++;
    for (; place > 0 && order->sprites[place - 1].order > sprite.order; place--)
        order->sprites[place] = order->sprites[place - 1];
    order->sprites[place] = sprite;
}

void depth_order_add_to_block(DepthOrder *order, Pose pose, vec3s at, int64_t index,
                              SortLayer layer) {
    insert(order, (OrderedSprite){pose, at}, index, layer, 0);
}

static bool above_cloud(const Block *block, float height) {
    return block->cloud && diorama_height(block->cloud_top) <= height + TOLERANCE;
}

// A thing that reaches over a nearer block is drawn after that one, unless it is behind its wall.
static int64_t sorting_block(const DepthOrder *order, double along, float height) {
    int64_t nearer = (int64_t)floor(along - OVERHANG);
    const Block *block = depth_order_block(order, nearer);
    return block->solid && diorama_height(block->top) > height + TOLERANCE ? (int64_t)floor(along)
                                                                           : nearer;
}

static void insert_by_position(DepthOrder *order, OrderedSprite sprite) {
    double along = (double)order->context->origin - sprite.at.y;
    int64_t index = sorting_block(order, along, sprite.at.z);
    float nearness = 0.5f + (sprite.at.x - (float)(along - (double)index)) / 8;
    bool over = above_cloud(depth_order_block(order, index), sprite.at.z);
    insert(order, sprite, index, over ? LAYER_OVER_CLOUD : LAYER_UNDER_CLOUD, nearness);
}

void depth_order_add(DepthOrder *order, Pose pose, vec3s at) {
    insert_by_position(order, (OrderedSprite){pose, at});
}

void depth_order_add_eye(DepthOrder *order, const Run *run, vec3s at) {
    insert_by_position(order, (OrderedSprite){.at = at, .eye = run});
}

float depth_order_add_decal(DepthOrder *order, Pose pose, double along, float height) {
    const Block *below = depth_order_block(order, (int64_t)floor(along));
    float ground = above_cloud(below, height) ? diorama_height(below->cloud_top)
                   : below->solid             ? diorama_height(below->top)
                                              : 0;
    int64_t index = sorting_block(order, along, ground);
    depth_order_add_to_block(
        order, pose, diorama_place(order->context, 0, along, ground), index,
        above_cloud(depth_order_block(order, index), ground) ? LAYER_CLOUD_DECAL : LAYER_DECAL);
    return ground;
}
