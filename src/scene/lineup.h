// The lane's blocks in view, and what stands on them, put in order from back to front. It lives for
// one frame.
#pragma once

#include "scene/set.h"
#include "scene/stretch.h"

enum { LINEUP_THINGS_MOST = 1024 };

// Within one block, from first drawn to last.
typedef enum { TIER_BLOCK, TIER_DECAL, TIER_UNDER, TIER_CLOUD, TIER_CLOUD_DECAL, TIER_OVER } Tier;

typedef struct {
    Pose pose;
    vec3s at;
    const Run *eye; // if not NULL, this is no sprite but that run's eye
    float order;
} Thing;

typedef struct {
    const Set *set;
    Stretch stretch;
    int count;
    Thing things[LINEUP_THINGS_MOST];
} Lineup;

void lineup_begin(Lineup *lineup, const Set *set);

// One that is out of view is a gap.
const Block *lineup_block(const Lineup *lineup, int64_t index);

// Things of one block and tier keep the order in which they were added.
void lineup_fix(Lineup *lineup, Pose pose, vec3s at, int64_t index, Tier tier);

// For what stands or flies freely.
void lineup_stand(Lineup *lineup, Pose pose, vec3s at);
void lineup_stand_eye(Lineup *lineup, const Run *run, vec3s at);

// Lays the pose on the cloud, block or water straight below a point, and returns that height.
float lineup_drop(Lineup *lineup, Pose pose, double along, float height);
