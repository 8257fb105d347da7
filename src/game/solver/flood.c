#include "game/solver/flood.h"

#include "engine/base/random.h"

#include <math.h>
#include <string.h>

enum { NODES_PER_CALL = SEARCH_WIDTH, NO_PARENT = -1 };

bool flood_has_footing(const State *state, const Rules *rules) {
    if (!state->grounded && state->vy != -rules->jump_speed) return false;
    return fabs(course_surface(state, rules, block_at(state->x), state->y).top - state->y) < 1;
}

static void push(Flood *flood, int parent, int choice) {
    memcpy(&flood->queue[flood->count % FLOOD_QUEUE], &flood->scratch, sizeof(Motion));
    flood->parents[flood->count] = parent;
    flood->choices[flood->count++] = (uint8_t)choice;
}

void flood_begin(Flood *flood, const State *from, const Rules *rules, FloodLimits limits) {
    const Course *course = rules->course;
    flood->rules = *rules;
    flood->limits = limits;
    flood->scratch = *from;
    flood->next = flood->count = 0;
    flood->has_timing = false;
    for (int64_t i = limits.first > 0 ? limits.first : 0; i <= limits.last && i < course->length;
         i++)
        flood->has_timing |=
            course->piece.tiles[i].plant || course->piece.tiles[i].ground == GROUND_ROLLING;
    memset(flood->seen, 0, sizeof flood->seen);
    push(flood, NO_PARENT, 0);
}

// Time is cut finely on the ground, so that each moment of waiting is a new cell.
static uint64_t cell_of(const Flood *flood) {
    enum { SIZE = 8, SPEED_STEP = 3, DEPTH_STEP = 2, CHAIN_STEP = 4, AIR_TICKS = 45 };
    const State *state = &flood->scratch;
    int64_t time = flood->has_timing ? state->tick % ROLL_PERIOD : 0;
    int64_t facts[] = {
        (int64_t)(state->x / SIZE),
        (int64_t)floor(state->y / SIZE),
        state->grounded ? (int64_t)(state->sinking.depth / DEPTH_STEP)
                        : (int64_t)floor(state->vy / SPEED_STEP),
        time / (state->grounded ? COURSE_CHOICE_TICKS : AIR_TICKS),
        state->chain / CHAIN_STEP * 4 + state->grounded * 2 +
            ((state->grounded || state->vy < 0) && state->jump.held),
    };
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        hash = random_bits(hash, (uint64_t)facts[i]);
    return hash >> (64 - FLOOD_CELL_BITS);
}

static bool is_new(Flood *flood) {
    uint64_t cell = cell_of(flood);
    uint8_t *byte = &flood->seen[cell / 8], bit = (uint8_t)(1u << cell % 8);
    if (*byte & bit) return false;
    *byte |= bit;
    return true;
}

// False if the choice is fatal.
static bool try_choice(Flood *flood, int choice, const CoinTally *coins) {
    memcpy(&flood->scratch, &flood->queue[flood->next % FLOOD_QUEUE], sizeof(Motion));
    for (int tick = 0; tick < COURSE_CHOICE_TICKS && !flood->scratch.death; tick++)
        coin_tally_note(coins, sim_step(&flood->scratch, &flood->rules, SEARCH_KEYS[choice]));
    return !flood->scratch.death;
}

// True if a child has arrived. It is then the last node.
static bool expand(Flood *flood, const CoinTally *coins) {
    const State *state = &flood->scratch;
    FloodLimits limits = flood->limits;
    for (int choice = 0; choice < SEARCH_CHOICES; choice++) {
        if (!try_choice(flood, choice, coins)) continue;
        int64_t block = block_at(state->x);
        bool arrived =
            limits.goal != NO_FINISH &&
            (state->finished || (block >= limits.goal && flood_has_footing(state, &flood->rules)));
        bool fits = block >= limits.first && block <= limits.last && !state->finished &&
                    flood->count - flood->next < FLOOD_QUEUE;
        if (arrived || (fits && is_new(flood))) push(flood, flood->next, choice);
        if (arrived) return true;
    }
    return false;
}

FloodStatus flood_work(Flood *flood, const CoinTally *coins) {
    for (int i = 0; i < NODES_PER_CALL; i++, flood->next++) {
        if (flood->next == flood->count || flood->count > MAX_FLOOD_NODES - SEARCH_CHOICES)
            return FLOOD_EXHAUSTED;
        if (expand(flood, coins)) return FLOOD_ARRIVED;
    }
    return FLOOD_GOING;
}

// Reverses the links, so that they lead from the first node to the last.
bool flood_take_path(Flood *flood, Replay *path) {
    int child = NO_PARENT;
    for (int node = flood->count - 1; node != 0;) {
        int parent = flood->parents[node];
        flood->parents[node] = child;
        child = node;
        node = parent;
    }
    for (int node = child; node != NO_PARENT; node = flood->parents[node])
        if (!replay_append(path, SEARCH_KEYS[flood->choices[node]], COURSE_CHOICE_TICKS))
            return false;
    return true;
}
