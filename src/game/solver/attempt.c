#include "game/solver/attempt.h"

enum {
    WAYPOINT_BLOCKS = 4,
    PATIENCE_TICKS = 300, // without getting further; plants and waves come round sooner
    FLOOD_MARGIN = 24,    // blocks beyond its two ends
};

// How many blocks back a flood starts. The longer is for a road that forked far behind.
static const int RUN_UPS[] = {12, 60};

struct Attempt {
    Rules rules;
    const CoinTally *coins;
    Flood *flood;
    int floods_tried; // at the present obstacle; 0 while the beam leads
    Objective objective;
    Search search;
    Replay route;
    State state; // at the route's end
    int64_t last_gain;
    Point furthest;
    bool out_of_memory;
    int64_t waypoint_count;
    State waypoints[]; // the route's first state in each group of blocks
};

Attempt *attempt_create(const Rules *rules, Flood *flood, const CoinTally *coins) {
    size_t waypoints = (size_t)rules->course->length / WAYPOINT_BLOCKS + 1;
    Attempt *attempt = calloc(1, sizeof *attempt + waypoints * sizeof(State));
    if (!attempt) return NULL;
    attempt->rules = *rules;
    attempt->flood = flood;
    attempt->coins = coins;
    return attempt;
}

void attempt_destroy(Attempt *attempt) {
    if (attempt) replay_free(&attempt->route);
    free(attempt);
}

static void note_progress(Attempt *attempt) {
    const State *state = &attempt->state;
    int64_t block = block_at(state->x);
    while (block < attempt->rules.course->length &&
           attempt->waypoint_count <= block / WAYPOINT_BLOCKS)
        attempt->waypoints[attempt->waypoint_count++] = *state;
    if (block <= block_at(attempt->furthest.x)) return;
    if (flood_has_footing(state, &attempt->rules)) attempt->furthest = (Point){state->x, state->y};
}

static void follow(Attempt *attempt, Input input, uint32_t ticks) {
    State *state = &attempt->state;
    for (; ticks > 0 && !state->finished; ticks--) {
        int64_t furthest = state->furthest_block;
        coin_tally_note(attempt->coins, sim_step(state, &attempt->rules, input));
        attempt->out_of_memory |= !replay_append(&attempt->route, input, 1);
        if (state->furthest_block > furthest) attempt->last_gain = state->tick;
        note_progress(attempt);
    }
}

void attempt_follow(Attempt *attempt, const Replay *path) {
    for (size_t i = 0; i < path->spans.count; i++)
        follow(attempt, path->spans.items[i].input, path->spans.items[i].ticks);
}

static void begin_beam(Attempt *attempt) {
    attempt->floods_tried = 0;
    attempt->last_gain = attempt->state.tick;
    search_begin(&attempt->search, &attempt->state, &attempt->rules, attempt->objective);
}

void attempt_begin(Attempt *attempt, Objective objective) {
    attempt->objective = objective;
    attempt->state = sim_start(&attempt->rules, 0);
    attempt->furthest = (Point){attempt->state.x, attempt->state.y};
    attempt->waypoint_count = 0;
    replay_truncate(&attempt->route, 0);
    note_progress(attempt);
    begin_beam(attempt);
}

const State *attempt_state_at(const Attempt *attempt, int64_t block) {
    int64_t index = block > 0 ? block / WAYPOINT_BLOCKS : 0;
    return &attempt
                ->waypoints[index < attempt->waypoint_count ? index : attempt->waypoint_count - 1];
}

static const State *flood_start(const Attempt *attempt) {
    return attempt_state_at(attempt,
                            block_at(attempt->furthest.x) - RUN_UPS[attempt->floods_tried - 1]);
}

// False if every run-up has been tried.
static bool begin_flood(Attempt *attempt) {
    if (attempt->floods_tried == sizeof RUN_UPS / sizeof *RUN_UPS) return false;
    attempt->floods_tried++;
    const State *from = flood_start(attempt);
    int64_t goal = block_at(attempt->furthest.x) + 1;
    int64_t last = attempt->state.furthest_block > goal ? attempt->state.furthest_block : goal;
    flood_begin(attempt->flood, from, &attempt->rules,
                (FloodLimits){block_at(from->x) - FLOOD_MARGIN, last + FLOOD_MARGIN, goal});
    return true;
}

static void splice_in_flood(Attempt *attempt) {
    attempt->state = *flood_start(attempt);
    attempt->waypoint_count = flood_start(attempt) - attempt->waypoints + 1;
    replay_truncate(&attempt->route, attempt->state.tick);
    Replay path = {0};
    attempt->out_of_memory |= !flood_take_path(attempt->flood, &path);
    attempt_follow(attempt, &path);
    replay_free(&path);
    begin_beam(attempt);
}

static void follow_candidate(Attempt *attempt, const Candidate *candidate) {
    for (int i = 0; i < attempt->search.depth; i++)
        follow(attempt, SEARCH_KEYS[candidate->choices[i]], COURSE_CHOICE_TICKS);
}

static void advance_beam(Attempt *attempt) {
    Search *search = &attempt->search;
    if (attempt->state.tick - attempt->last_gain > PATIENCE_TICKS || !search_deepen(search)) {
        follow_candidate(attempt, &search->candidates[0]);
        begin_flood(attempt);
        return;
    }
    for (int i = 0; i < search->count; i++) {
        if (!search->candidates[i].state.finished) continue;
        follow_candidate(attempt, &search->candidates[i]);
        return;
    }
    if (search->depth == MAX_SEARCH_DEPTH)
        follow(attempt, search_commit(search), COURSE_CHOICE_TICKS);
}

AttemptStatus attempt_work(Attempt *attempt) {
    if (attempt->floods_tried == 0) {
        advance_beam(attempt);
    } else {
        FloodStatus status = flood_work(attempt->flood, attempt->coins);
        if (status == FLOOD_ARRIVED) splice_in_flood(attempt);
        if (status == FLOOD_EXHAUSTED && !begin_flood(attempt)) return ATTEMPT_STUCK;
    }
    if (attempt->out_of_memory) return ATTEMPT_OUT_OF_MEMORY;
    return attempt->state.finished ? ATTEMPT_FINISHED : ATTEMPT_GOING;
}

const Replay *attempt_route(const Attempt *attempt) {
    return &attempt->route;
}

Point attempt_furthest(const Attempt *attempt) {
    return attempt->furthest;
}
