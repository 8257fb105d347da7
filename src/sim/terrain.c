#include "sim/terrain.h"

#include "sim/classic.h"

Block terrain_block(const State *state, const Rules *rules, int64_t index) {
    (void)rules;
    return classic_block(state, index);
}
