#include "game/autopilot/search.h"

#include <assert.h>
#include <string.h>

enum {
    CELL_SIZE = 10,    // futures closer than this count as one
    CELL_SLOTS = 1024, // a power of two, well above the futures tried
    AIR_PLACES = 8,    // in the beam, for each block
    BLOCK_SLOTS = 32,  // more blocks than the beam spans
    CLASSIC_CHOICE_TICKS = 2,
    COURSE_CHOICE_TICKS = 4,
};

static const Input CHOICES[SEARCH_CHOICES] = {{1, false}, {1, true},   {0, false},
                                              {0, true},  {-1, false}, {-1, true}};

void search_begin(Search *search, const State *state, const Rules *rules, Aim aim) {
    search->rules = *rules;
    search->rules.no_deaths = false; // plays as well with the assist as without
    search->aim = aim;
    search->choice_ticks = rules->mode == MODE_CLASSIC ? CLASSIC_CHOICE_TICKS : COURSE_CHOICE_TICKS;
    search->depth = 0;
    search->count = 1;
    search->futures[0] = (Future){.state = *state};
}

// How high the eye could get from here, less an ordinary jump. Without this in its worth, no future
// would wait for a fling or take the high road.
static double height_in_hand(const State *state, const Rules *rules) {
    if (state->grounded) return rules->fling_gain * state->sinking.depth - state->y;
    double climb = state->vy * state->vy - rules->jump_speed * rules->jump_speed;
    return (state->vy < 0 || climb < 0 ? climb / (2 * rules->gravity) : 0) - state->y;
}

static double worth(const Search *search, const Future *future) {
    const Aim *aim = &search->aim;
    const State *state = &future->state;
    double progress = aim->progress ? aim->progress(state, aim->context) : state->x;
    return progress + aim->coin * state->score + aim->chain * state->chain +
           aim->height * height_in_hand(state, &search->rules) - future->costs;
}

// False if the choice is fatal.
static bool try_choice(const Search *search, Future *future, uint8_t choice) {
    const Aim *aim = &search->aim;
    for (int tick = 0; tick < search->choice_ticks; tick++) {
        Events events = sim_step(&future->state, &search->rules, CHOICES[choice]);
        if (events.happened & EVENT_DEATH) return false;
        if (aim->tick_cost) future->costs += aim->tick_cost(&future->state, &search->rules, events);
    }
    if (choice != future->last_choice) future->costs += aim->key_change;
    future->choices[search->depth] = future->last_choice = choice;
    future->worth = worth(search, future);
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

// Best first, by insertion. qsort may allocate, and breaks ties differently in each C library.
static void rank(const Future *futures, int count, const Future **ranked) {
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && ranked[place - 1]->worth < futures[i].worth; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = &futures[i];
    }
}

// The air over a block has only so many places. The leaders may all be leaping to their doom, and
// then it is one that stayed behind, to wait for a plant or a fling, that finds the way.
static void keep_best(Search *search, const Future *const *ranked, int count) {
    int airborne[BLOCK_SLOTS] = {0};
    search->count = 0;
    for (int i = 0; i < count && search->count < SEARCH_WIDTH; i++) {
        const State *state = &ranked[i]->state;
        if (!state->grounded && ++airborne[block_at(state->x) % BLOCK_SLOTS] > AIR_PLACES) continue;
        search->futures[search->count++] = *ranked[i];
    }
}

bool search_deepen(Search *search) {
    assert(search->depth < MAX_SEARCH_DEPTH);
    int count = try_all(search);
    if (count == 0) return false;
    const Future *ranked[SEARCH_WIDTH * SEARCH_CHOICES];
    rank(search->tried, count, ranked);
    keep_best(search, ranked, count);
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
        memmove(future->choices, future->choices + 1, MAX_SEARCH_DEPTH - 1);
        if (kept != i) search->futures[kept] = *future;
        kept++;
    }
    search->count = kept;
    search->depth--;
    return CHOICES[choice];
}
