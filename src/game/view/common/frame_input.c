#include "game/view/common/frame_input.h"

#include "game/view/common/easing.h"

static float interpolation(const FrameInput *frame, const Run *run) {
    return run->events.happened & EVENT_SPAWN ? 1 : frame->alpha;
}

Point frame_eye(const FrameInput *frame, const Run *run) {
    return point_between((Point){run->previous.x, run->previous.y},
                         (Point){run->state.x, run->state.y}, interpolation(frame, run));
}

Block frame_block(const FrameInput *frame, int64_t index) {
    const Run *run = frame->run;
    Block block = terrain_block(&run->state, &run->rules, index);
    float share = interpolation(frame, run);
    if (share == 1 || !(block.purple || block.rolling || block.plant.present || block.cloud))
        return block;
    Block before = terrain_block(&run->previous, &run->rules, index);
    block.top = between(before.top, block.top, share);
    block.sunk = between(before.sunk, block.sunk, share);
    block.plant.head = point_between(before.plant.head, block.plant.head, share);
    if (before.cloud) block.cloud_top = between(before.cloud_top, block.cloud_top, share);
    return block;
}

double frame_seconds(const FrameInput *frame) {
    const Run *run = frame->run;
    double ticks = between((double)run->previous.tick, (double)run->state.tick, frame->alpha);
    return ticks / run->rules.ticks_per_second;
}

double frame_scenery_seconds(const FrameInput *frame) {
    return frame_seconds(frame) + frame->scenery_lead;
}
