#include "play/search.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CELL_SIZE = 10,                 // futures closer than this count as one
    CELL_SLOTS = 1024,              // a power of two, well above the futures tried
    SAFE_PLACES = SEARCH_WIDTH / 4, // kept for futures on the ground, which can wait
    KEY_CHANGE_COST = 1,            // keeps the play calm
    SINKING_WORTH = 5,              // for each unit sunk, or no future would wait for a fling
    LURE_WORTH = 100000,
};

static const Input CHOICES[SEARCH_CHOICES] = {{1, false}, {1, true},   {0, false},
                                              {0, true},  {-1, false}, {-1, true}};

void search_begin(Search *search, const State *state, const Rules *rules, Aim aim) {
    search->rules = *rules;
    search->rules.no_deaths = false; // plays as well with the assist as without
    search->aim = aim;
    search->choice_ticks = rules->mode == MODE_CLASSIC ? 2 : 4;
    search->depth = 0;
    search->count = 1;
    search->futures[0] = (Future){.state = *state};
}

static double worth(const Future *future, const Aim *aim) {
    const State *state = &future->state;
    double progress = state->x;
    if (aim->has_lure && !future->lured) {
        double dx = state->x - aim->lure.x, dy = state->y - aim->lure.y;
        progress = -sqrt(dx * dx + dy * dy);
    }
    if (state->grounded) progress += SINKING_WORTH * state->sinking.depth;
    return progress + future->earned + aim->coin * state->score + aim->chain * state->chain;
}

// False if the choice is fatal.
static bool try_choice(const Search *search, Future *future, uint8_t choice) {
    const Aim *aim = &search->aim;
    for (int tick = 0; tick < search->choice_ticks; tick++) {
        Events events = sim_step(&future->state, &search->rules, CHOICES[choice]);
        if (events.happened & EVENT_DEATH) return false;
        if (aim->has_lure && events.happened & EVENT_COIN && events.coin.x == aim->lure.x &&
            events.coin.y == aim->lure.y) {
            future->lured = true;
            future->earned += LURE_WORTH;
        }
    }
    if (choice != future->last_choice) future->earned -= KEY_CHANGE_COST;
    future->choices[search->depth] = future->last_choice = choice;
    future->worth = worth(future, aim);
    return true;
}

static uint32_t cell_of(const State *state) {
    uint32_t column = (uint32_t)(int64_t)(state->x / CELL_SIZE);
    uint32_t row = (uint32_t)(int32_t)(state->y / CELL_SIZE);
    uint32_t motion = state->grounded ? 0 : state->vy < 0 ? 1 : 2;
    return column << 10 | (row & 0xff) << 2 | motion;
}

// Tries every choice from every future, and keeps in `tried` the best outcome in each cell of
// space. Without cells the beam would fill with near copies of one future, and share its fate.
static int try_all(Search *search) {
    uint16_t slots[CELL_SLOTS] = {0}; // 1 + an index into `tried`
    uint32_t cells[SEARCH_WIDTH * SEARCH_CHOICES];
    int count = 0;
    for (int i = 0; i < search->count * SEARCH_CHOICES; i++) {
        Future *future = &search->tried[count];
        *future = search->futures[i / SEARCH_CHOICES];
        if (!try_choice(search, future, (uint8_t)(i % SEARCH_CHOICES))) continue;
        uint32_t cell = cell_of(&future->state), slot = cell * 0x9e3779b1u >> 16;
        while (slots[slot %= CELL_SLOTS] && cells[slots[slot] - 1] != cell)
            slot++;
        if (!slots[slot]) {
            cells[count++] = cell;
            slots[slot] = (uint16_t)count;
        } else if (future->worth > search->tried[slots[slot] - 1].worth) {
            search->tried[slots[slot] - 1] = *future;
        }
    }
    return count;
}

// Ties go by position, since qsort's own order differs between C libraries.
static int best_first(const void *left, const void *right) {
    const Future *a = *(const Future *const *)left, *b = *(const Future *const *)right;
    if (a->worth != b->worth) return a->worth > b->worth ? -1 : 1;
    return (a > b) - (a < b);
}

bool search_deepen(Search *search) {
    assert(search->depth < SEARCH_DEPTH_MOST);
    int count = try_all(search);
    if (count == 0) return false;
    const Future *ranked[SEARCH_WIDTH * SEARCH_CHOICES];
    for (int i = 0; i < count; i++)
        ranked[i] = &search->tried[i];
    qsort(ranked, (size_t)count, sizeof ranked[0], best_first); // NOLINT: it does sort pointers

    search->count = 0;
    for (int i = 0, airborne = 0; i < count && search->count < SEARCH_WIDTH; i++) {
        if (!ranked[i]->state.grounded && ++airborne > SEARCH_WIDTH - SAFE_PLACES) continue;
        search->futures[search->count++] = *ranked[i];
    }
    search->depth++;
    return true;
}

Input search_commit(Search *search) {
    assert(search->depth > 0);
    uint8_t choice = search->futures[0].choices[0];
    int kept = 0;
    for (int i = 0; i < search->count; i++) {
        Future *future = &search->futures[i];
        if (future->choices[0] != choice) continue;
        memmove(future->choices, future->choices + 1, SEARCH_DEPTH_MOST - 1);
        if (kept != i) search->futures[kept] = *future;
        kept++;
    }
    search->count = kept;
    search->depth--;
    return CHOICES[choice];
}
