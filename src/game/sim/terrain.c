#include "game/sim/terrain.h"

#include "game/sim/classic.h"
#include "game/sim/course.h"

Block terrain_block(const State *state, const Rules *rules, int64_t index) {
    return rules->mode == MODE_CLASSIC ? classic_block(state, index)
                                       : course_block(state, rules, index);
}
