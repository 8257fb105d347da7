#include "game/view/diorama/lawn.h"

#include "engine/base/random.h"

#include <math.h>
#include <string.h>

static const uint64_t TUFT_SALT = 0x7f7f;
static const double TUFT_CHANCE = 0.7;
static const double TUFT_HEIGHT = 6, BLADE_REACH = 0.7 * EYE_RADIUS, EDGE_MARGIN = 5;

Tuft lawn_tuft(const Lawn *lawn, const State *state, const Block *block, int64_t index,
               int number) {
    if (!block->solid || block->purple || block->rolling) return (Tuft){0};
    uint64_t bits = random_bits(state->world ^ TUFT_SALT, (uint64_t)(index * BLOCK_TUFTS + number));
    double along = (number + 0.25 + 0.5 * random_low(bits)) / BLOCK_TUFTS;
    int slot = (int)(index % LAWN_BLOCKS);
    bool known = lawn->world == state->world && lawn->mown[slot].block == index;
    return (Tuft){
        .grows = random_high(bits) < TUFT_CHANCE,
        .mown_at = known ? lawn->mown[slot].ticks[number] : 0,
        .x = block_left(index) + EDGE_MARGIN + along * (BLOCK_WIDTH - 2 * EDGE_MARGIN),
        .across = random_between(bits, 0, 0.2f, 1) * (number % 2 ? 1 : -1),
        .variant = (uint32_t)random_bits(bits, 1),
    };
}

static int mow_block(Lawn *lawn, const Run *run, int64_t index, double from, double to) {
    Block block = terrain_block(&run->state, &run->rules, index);
    if (fabs(run->state.y - block.top) > TUFT_HEIGHT) return 0;
    int slot = (int)(index % LAWN_BLOCKS), count = 0;
    for (int number = 0; number < BLOCK_TUFTS; number++) {
        Tuft tuft = lawn_tuft(lawn, &run->state, &block, index, number);
        if (!tuft.grows || tuft.mown_at || tuft.x < from || tuft.x > to) continue;
        if (lawn->mown[slot].block != index) memset(&lawn->mown[slot], 0, sizeof *lawn->mown);
        lawn->mown[slot].block = index;
        lawn->mown[slot].ticks[number] = run->state.tick;
        count++;
    }
    return count;
}

int lawn_mow(Lawn *lawn, const Run *run) {
    if (lawn->world != run->state.world) *lawn = (Lawn){.world = run->state.world};
    if (run->events.happened & EVENT_SPAWN || run->state.x == run->previous.x) return 0;
    double from = fmin(run->previous.x, run->state.x) - BLADE_REACH;
    double to = fmax(run->previous.x, run->state.x) + BLADE_REACH;
    int count = 0;
    for (int64_t index = block_at(fmax(from, 0)); index <= block_at(to); index++)
        count += mow_block(lawn, run, index, from, to);
    return count;
}
