#include "sim/terrain.h"

#include "sim/classic.h"
#include "sim/course.h"

Block terrain_block(const State *state, const Rules *rules, int64_t index) {
    return rules->mode == MODE_CLASSIC ? classic_block(state, index)
                                       : course_block(state, rules, index);
}
