#include "scene/shot.h"

#include "scene/easing.h"

static float progress(const Shot *shot, const Run *run) {
    return run->events.happened & EVENT_SPAWN ? 1 : shot->alpha;
}

Point shot_eye(const Shot *shot, const Run *run) {
    return point_between((Point){run->previous.x, run->previous.y},
                         (Point){run->state.x, run->state.y}, progress(shot, run));
}

Block shot_block(const Shot *shot, int64_t index) {
    const Run *run = shot->run;
    Block block = terrain_block(&run->state, &run->rules, index);
    float share = progress(shot, run);
    if (share == 1 || !(block.purple || block.rolling || block.plant.present || block.cloud))
        return block;
    Block before = terrain_block(&run->previous, &run->rules, index);
    block.top = between(before.top, block.top, share);
    block.sunk = between(before.sunk, block.sunk, share);
    block.plant.head = point_between(before.plant.head, block.plant.head, share);
    if (before.cloud) block.cloud_top = between(before.cloud_top, block.cloud_top, share);
    return block;
}

double shot_seconds(const Shot *shot) {
    const Run *run = shot->run;
    double ticks = between((double)run->previous.tick, (double)run->state.tick, shot->alpha);
    return ticks / run->rules.ticks_per_second;
}
