#include "game/view/diorama/lane.h"

#include "game/view/diorama/lane_props.h"
#include "game/view/diorama/player.h"

#include <math.h>

enum { STONE_PERCENT = 30 }; // of a tile: the height of a row of stones
static const float CAP_HEIGHT = 0.4f, STONE_HEIGHT = STONE_PERCENT / 100.0f;

static Pose masonry_pose(const Block *block, bool dark, int rows, int stage) {
    int16_t height = (int16_t)(rows * STONE_PERCENT);
    if (block->rolling) return (Pose){MESH_POLE, MATERIAL_FLOAT, stage, {44, 44, height}};
    return (Pose){MESH_STONE, dark ? MATERIAL_SLATE : MATERIAL_STONE, stage, {78, 95, height}};
}

// A column is rows of stones, with a cap that overlaps the top row by any amount, so that every
// height is made of the same few sprites.
static void add_column(DepthOrder *order, const Block *block, int64_t index) {
    int stage = diorama_stage(order->context, index);
    float top = diorama_height(block->top);
    vec3s at = diorama_place(order->context, 0, (double)index + 0.5, 0);
    for (int number = 0; at.z < top - CAP_HEIGHT; number++) {
        bool staggered = number == 0 && index % 2;
        int rows = !staggered && at.z + STONE_HEIGHT < top - CAP_HEIGHT ? 2 : 1;
        depth_order_add_to_block(order, masonry_pose(block, (number + index) % 3 == 0, rows, stage),
                                 at, index, LAYER_BLOCK);
        at.z += (float)rows * STONE_HEIGHT;
    }
    Geometry cap = block->purple ? PROP_PURPLE_CAP : block->rolling ? PROP_RAFT : PROP_GRASS_CAP;
    Pose pose = prop(cap, MATERIAL_TURF, stage, 100, 0);
    if (top < CAP_HEIGHT) pose.scale[2] = (int16_t)(20 * fmaxf(1, ceilf(5 * top / CAP_HEIGHT)));
    at.z = fmaxf(top, 0);
    depth_order_add_to_block(order, pose, at, index, LAYER_BLOCK);
}

// Foam and shadow lie on the water, so they are drawn before all the sorted sprites.
static void draw_waterline(const DioramaContext *context, const Block *block, int64_t index) {
    double middle = (double)index + 0.5;
    if (block->rolling) {
        diorama_sprite(context, prop(MESH_DISC, MATERIAL_FOAM, 0, 72, 0),
                       diorama_place(context, 0, middle, 0));
        return;
    }
    diorama_sprite(context, (Pose){MESH_CUBE, MATERIAL_SHADOW, 0, {70, 99, 1}},
                   diorama_place(context, 0.45f, middle + 0.2, 0));
    diorama_sprite(context, (Pose){MESH_STONE, MATERIAL_FOAM, 0, {88, 106, 1}},
                   diorama_place(context, 0, middle, 0));
}

static void add_cloud(DepthOrder *order, const Block *block, int64_t index) {
    double middle = (double)index + 0.5;
    float top = diorama_height(block->cloud_top);
    depth_order_add_to_block(order, prop(PROP_CLOUD, MATERIAL_CLOUD, 0, 100, 0),
                             diorama_place(order->context, 0, middle, top), index, LAYER_CLOUD);
    depth_order_add_decal(order, (Pose){MESH_DISC, MATERIAL_SHADOW, 0, {74, 98, 1}}, middle,
                          top - 0.1f);
}

void lane_draw(const DioramaContext *context, const Lawn *lawn, const Effects *effects) {
    DepthOrder order;
    depth_order_begin(&order, context);
    for (int64_t index = order.visible.first + order.visible.count - 1;
         index >= order.visible.first; index--) {
        const Block *block = depth_order_block(&order, index);
        if (block->solid) draw_waterline(context, block, index);
        if (block->solid) add_column(&order, block, index);
        if (block->cloud) add_cloud(&order, block, index);
        lane_props_add(&order, lawn, index);
    }
    player_add(&order);
    for (const OrderedSprite *sprite = order.sprites; sprite < order.sprites + order.count;
         sprite++)
        if (sprite->eye)
            player_draw(&order, effects, sprite);
        else
            diorama_sprite(context, sprite->pose, sprite->at);
    player_draw_over(&order, effects);
}
