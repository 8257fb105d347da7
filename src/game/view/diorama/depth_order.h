// The lane's blocks in view, and what stands on them, put in order from back to front. It lives for
// one frame.
#pragma once

#include "game/view/common/visible_blocks.h"
#include "game/view/diorama/context.h"

enum { MAX_ORDERED_SPRITES = 1024 };

// Within one block, from first drawn to last.
typedef enum {
    LAYER_BLOCK,
    LAYER_DECAL,
    LAYER_UNDER_CLOUD,
    LAYER_CLOUD,
    LAYER_CLOUD_DECAL,
    LAYER_OVER_CLOUD
} SortLayer;

typedef struct {
    Pose pose;
    vec3s at;
    const Run *eye; // if not NULL, that run's eye is drawn instead of the pose
    float order;    // the sort key
} OrderedSprite;

typedef struct {
    const DioramaContext *context;
    VisibleBlocks visible;
    int count;
    OrderedSprite sprites[MAX_ORDERED_SPRITES];
} DepthOrder;

void depth_order_begin(DepthOrder *order, const DioramaContext *context);

// A block that is out of view reads as a gap.
const Block *depth_order_block(const DepthOrder *order, int64_t index);

// Sprites of the same block and layer are drawn in the order in which they were added.
void depth_order_add_to_block(DepthOrder *order, Pose pose, vec3s at, int64_t index,
                              SortLayer layer);

// These two choose the block and layer from the position.
void depth_order_add(DepthOrder *order, Pose pose, vec3s at);
void depth_order_add_eye(DepthOrder *order, const Run *run, vec3s at);

// Lays the pose on the cloud, block or water straight below a point, and returns that height.
float depth_order_add_decal(DepthOrder *order, Pose pose, double along, float height);
