#include "game/view/diorama/lane_props.h"

#include "engine/base/random.h"
#include "game/view/diorama/map.h"
#include "game/view/diorama/meadow.h"

#include <cglm/struct.h>

enum { CLIPPINGS = 5, STUBBLE_PERCENT = 3 };
static const float CLIPPING_SECONDS = 0.65f, CLIPPING_GRAVITY = 9; // gravity in tiles/s^2
static const float BACK_EDGE = -0.33f, STEM_SEGMENT = 0.16f;

static void add_clippings(DepthOrder *order, Tuft tuft, vec3s root, int stage) {
    const FrameInput *frame = order->context->frame;
    float age = (float)(frame_seconds(frame) + frame->linger -
                        (double)(tuft.mown_at - 1) / frame->run->rules.ticks_per_second);
    if (age > CLIPPING_SECONDS || frame->style.reduced_motion) return;
    for (uint64_t i = 0; i < CLIPPINGS; i++) {
        uint64_t bits = random_bits(tuft.variant, i);
        vec3s speed = {{random_between(bits, 0, -1.3f, 1.3f), random_between(bits, 1, -1.2f, 0.9f),
                        random_between(bits, 2, 2.2f, 3.6f) - CLIPPING_GRAVITY * age / 2}};
        if (speed.z < 0) continue;
        Pose blade = prop(MESH_LEAF, MATERIAL_LAWN, stage, 15, -45);
        blade.rotation[0] = 60;
        blade.rotation[1] = (int16_t)(60 * (((int)(age * 16) + bits % 6) % 6));
        depth_order_add(order, blade, glms_vec3_add(root, glms_vec3_scale(speed, age)));
    }
}

static void add_tuft(DepthOrder *order, Tuft tuft, float height, int stage) {
    float across = tuft.across * 0.2f;
    double along = tuft.x / BLOCK_WIDTH;
    vec3s root = diorama_place(order->context, across, along, height);
    Pose pose = map_tuft(MATERIAL_LAWN, stage, tuft.variant % 2);
    if (tuft.mown_at) {
        pose.scale[2] = STUBBLE_PERCENT;
        add_clippings(order, tuft, root, stage);
    } else {
        pose = meadow_sway(order->context, pose, across, along);
    }
    depth_order_add(order, pose, root);
}

// It swings rather than spins, since edge on it would be lost in the scenery.
static void add_coin(DepthOrder *order, Point coin) {
    enum { FACE_ON = -45, LEAN = 20, SWING_STEP = 8, SWING_STEPS = 4 };
    const DioramaContext *context = order->context;
    double along = coin.x / BLOCK_WIDTH;
    float height = diorama_height(coin.y);
    int swing = SWING_STEP * (int)lroundf(SWING_STEPS * diorama_wave(context, 0.7, along * 0.2));
    Pose pose = prop(PROP_COIN, MATERIAL_GOLD, 0, 100, FACE_ON + swing);
    pose.rotation[0] = LEAN;
    depth_order_add(order, pose, diorama_place(context, 0, along, height + 0.05f));
    depth_order_add_decal(order, prop(MESH_DISC, MATERIAL_SHADOW, 0, 24, 0), along, height);
}

static Pose plant_head(const DioramaContext *context, const Plant *plant) {
    bool chomps =
        context->frame->run->rules.mode == MODE_CLASSIC && diorama_wave(context, 2.5, 0) >= 0;
    Geometry head = PROP_AJAR_HEAD;
    if (plant->bite > 0 || plant->stunned) head = PROP_SHUT_HEAD;
    if (plant->warning > 0.45f || plant->bite > 0.9f || chomps) head = PROP_GAPING_HEAD;
    Pose pose = prop(head, plant->stunned ? MATERIAL_DAZED : MATERIAL_PLANT, 0, 100, -45);
    pose.rotation[1] = plant->stunned ? -150 : -90;
    return pose;
}

static void add_plant(DepthOrder *order, const Plant *plant, int64_t index) {
    const DioramaContext *context = order->context;
    double along = plant->head.x / BLOCK_WIDTH;
    float height = diorama_height(plant->head.y);
    depth_order_add_to_block(order, prop(PROP_ROSETTE, MATERIAL_GREEN, 0, 100, 0),
                             diorama_place(context, 0, along, 0), index, LAYER_DECAL);
    if (height < 0) return; // under water
    for (int i = 0; (float)(i + 1) * STEM_SEGMENT < height; i++) {
        float bend = 0.03f * diorama_wave(context, 1, i * 0.17);
        depth_order_add_to_block(
            order, (Pose){MESH_BUSH, MATERIAL_GREEN, 0, {13, 13, 22}},
            diorama_place(context, bend, along + bend, (float)i * STEM_SEGMENT), index,
            LAYER_DECAL);
    }
    float shiver = 0.035f * plant->warning * diorama_wave(context, 14, 0);
    depth_order_add(order, plant_head(context, plant),
                    diorama_place(context, shiver, along + shiver, height));
    if (plant->warning > 0)
        depth_order_add(order, prop(PROP_ALARM, MATERIAL_YELLOW, 0, 125, 0),
                        diorama_place(context, 0, along, height + 0.42f + 0.15f * plant->warning));
}

// A checkpoint's flag hangs low and white until it is reached.
static void add_flag(DepthOrder *order, Marker marker, vec3s foot, int stage) {
    bool raised = marker != MARKER_CHECKPOINT;
    int degrees = -60 + 5 * (int)lroundf(2 * diorama_wave(order->context, 1.2, 0));
    Pose flag = {MESH_FLAG,
                 raised ? MATERIAL_RED + stage : MATERIAL_CLOUD,
                 0,
                 {56, 56, 42},
                 {0, 0, (int16_t)degrees}};
    depth_order_add(order, prop(PROP_FLAGPOLE, MATERIAL_STONE, stage, 100, 0), foot);
    depth_order_add(order, flag, glms_vec3_add(foot, (vec3s){{0, 0, raised ? 0.66f : 0.3f}}));
}

void lane_props_add(DepthOrder *order, const Lawn *lawn, int64_t index) {
    const DioramaContext *context = order->context;
    const Block *block = depth_order_block(order, index);
    int stage = diorama_stage(context, index);
    vec3s edge = diorama_place(context, BACK_EDGE, (double)index + 0.5, diorama_height(block->top));
    for (int number = BLOCK_TUFTS - 1; number >= 0; number--) {
        Tuft tuft = lawn_tuft(lawn, &context->frame->run->state, block, index, number);
        if (tuft.grows) add_tuft(order, tuft, edge.z, stage);
    }
    for (int i = 0; i < block->coin_count; i++)
        add_coin(order, block->coins[i]);
    if (block->plant.present) add_plant(order, &block->plant, index);
    if (block->sign)
        depth_order_add(order, prop(PROP_SIGNPOST, MATERIAL_WOOD, stage, 100, 0), edge);
    if (block->tree) depth_order_add(order, prop(PROP_FLOWER, MATERIAL_PETAL, stage, 100, 0), edge);
    if (block->marker) add_flag(order, block->marker, edge, stage);
    if (block->marker == MARKER_FINISH)
        depth_order_add(order, prop(PROP_RAINBOW, MATERIAL_RED, 0, 100, 0),
                        diorama_place(context, 0, (double)index + 3.5, edge.z));
}
