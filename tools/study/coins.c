// A proof for each coin is a run that takes it. The autopilot's own run proves most; for the rest,
// a search starts from an earlier moment of that run, takes the coin, and must then get well past
// it.
#include "study.h"

#include "game/autopilot/autopilot.h"
#include "game/autopilot/search.h"
#include "game/sim/layout.h"
#include "game/sim/terrain.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    MAX_RUN_UP = 24, // blocks
    GET_AWAY = 6,
    MAX_CHOICES = 200,
    TAKEN_WORTH = 100000,
    MAX_TICKS = 60000,
};

typedef struct {
    int64_t block;
    int index; // among the block's coins
    Point place;
} Coin;

typedef struct {
    int coins, by_autopilot, by_search;
} Tally;

static bool is_taken(const State *state, const Coin *coin) {
    return changes_coin_taken(&state->changes, coin->block, coin->index);
}

static double towards_coin(const State *state, const void *context) {
    const Coin *coin = context;
    if (is_taken(state, coin)) return TAKEN_WORTH + state->x;
    return -hypot(state->x - coin->place.x, state->y - EYE_LIFT - coin->place.y);
}

static bool got_away(const State *state, const Coin *coin) {
    return is_taken(state, coin) &&
           (state->finished || (state->grounded && block_at(state->x) >= coin->block + GET_AWAY));
}

static bool fetch(Search *search, const State *from, const Rules *rules, const Coin *coin) {
    search_begin(search, from, rules,
                 (Objective){.height = 1, .progress = towards_coin, .context = coin});
    for (int choice = 0; choice < MAX_CHOICES && search_deepen(search); choice++) {
        for (int i = 0; i < search->count; i++)
            if (got_away(&search->candidates[i].state, coin)) return true;
        if (search->depth == MAX_SEARCH_DEPTH) search_commit(search);
    }
    return false;
}

// Fills in the state in which the autopilot first reached each block, and returns the last block.
static int64_t record_arrivals(const Rules *rules, uint64_t seed, State *arrivals) {
    Autopilot *autopilot = must_have(autopilot_create());
    State state = sim_start(rules, seed);
    int64_t reached = -1;
    while (!state.over && !state.death && reached < ENDLESS_STUDY_BLOCKS &&
           state.tick < MAX_TICKS) {
        sim_step(&state, rules, autopilot_next(autopilot, &state, rules));
        while (reached < state.furthest_block)
            arrivals[++reached] = state;
    }
    if (state.finished) arrivals[reached] = state;
    autopilot_destroy(autopilot);
    return reached;
}

static bool fetch_from_any(Search *search, const State *arrivals, const Rules *rules,
                           const Coin *coin) {
    for (int64_t run_up = 2; run_up <= MAX_RUN_UP && run_up <= coin->block; run_up++)
        if (fetch(search, &arrivals[coin->block - run_up], rules, coin)) return true;
    return false;
}

static void prove_course(Setup setup, Tally *tally) {
    Rules rules = rules_for(setup);
    Search *search = must_have(malloc(sizeof *search));
    State *arrivals = must_have(calloc(ENDLESS_STUDY_BLOCKS + 1, sizeof *arrivals));
    int64_t reached = record_arrivals(&rules, setup.seed, arrivals);
    int64_t end = setup.mode == MODE_JOURNEY ? JOURNEY_FINISH_BLOCK + PIECE_BLOCKS
                                             : ENDLESS_STUDY_BLOCKS - GET_AWAY;
    State untouched = sim_start(&rules, setup.seed);
    for (int64_t i = 0; i < end; i++) {
        Block block = terrain_block(&untouched, &rules, i);
        const State *later = &arrivals[i + GET_AWAY < reached ? i + GET_AWAY : reached];
        for (int index = 0; index < block.coin_count; index++) {
            Coin coin = {i, index, block.coins[index]};
            tally->coins++;
            if (is_taken(later, &coin) && (later->finished || i + GET_AWAY <= reached))
                tally->by_autopilot++;
            else if (i <= reached && fetch_from_any(search, arrivals, &rules, &coin))
                tally->by_search++;
            else
                printf("%s, seed %" PRIu64 ": no way found to the coin of block %" PRId64
                       " at y = %.0f\n",
                       mode_name(setup.mode), setup.seed, i, coin.place.y);
        }
    }
    free(arrivals);
    free(search);
}

bool study_coins(int seeds) {
    bool all_taken = true;
    for (Mode mode = MODE_JOURNEY; mode <= MODE_ENDLESS; mode++) {
        Tally tally = {0};
        for (int seed = 0; seed < seeds; seed++)
            prove_course((Setup){.mode = mode, .seed = (uint64_t)seed}, &tally);
        printf("%s: of %d coins, %d taken by the autopilot and %d by a search of their own\n",
               mode_name(mode), tally.coins, tally.by_autopilot, tally.by_search);
        all_taken &= tally.coins > 0 && tally.by_autopilot + tally.by_search == tally.coins;
    }
    return all_taken;
}
