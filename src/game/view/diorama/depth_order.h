// The lane's blocks in view, and what stands on them, put in order from back to front. It lives for
// one frame.
#pragma once

#include "game/view/common/visible_blocks.h"
#include "game/view/diorama/context.h"

enum { MAX_ORDERED_SPRITES = 1024 };

// Within one block, from first drawn to last.
typedef enum { TIER_BLOCK, TIER_DECAL, TIER_UNDER, TIER_CLOUD, TIER_CLOUD_DECAL, TIER_OVER } Tier;

typedef struct {
    Pose pose;
    vec3s at;
    const Run *eye; // if not NULL, this is no sprite but that run's eye
    float order;
} OrderedSprite;

typedef struct {
    const DioramaContext *context;
    VisibleBlocks visible;
    int count;
    OrderedSprite sprites[MAX_ORDERED_SPRITES];
} DepthOrder;

void depth_order_begin(DepthOrder *order, const DioramaContext *context);

// One that is out of view is a gap.
const Block *depth_order_block(const DepthOrder *order, int64_t index);

// Things of one block and tier keep the order in which they were added.
void depth_order_fix(DepthOrder *order, Pose pose, vec3s at, int64_t index, Tier tier);

// For what stands or flies freely.
void depth_order_stand(DepthOrder *order, Pose pose, vec3s at);
void depth_order_stand_eye(DepthOrder *order, const Run *run, vec3s at);

// Lays the pose on the cloud, block or water straight below a point, and returns that height.
float depth_order_drop(DepthOrder *order, Pose pose, double along, float height);
