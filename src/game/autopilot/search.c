#include "game/autopilot/search.h"

#include <assert.h>
#include <string.h>

enum {
    CELL_SIZE = 10,    // candidates closer than this count as one
    CELL_SLOTS = 1024, // a power of two, well above the number of successors
    MAX_AIRBORNE = 8,  // in the beam, for each block
    BLOCK_SLOTS = 32,  // more blocks than the beam spans
    CLASSIC_CHOICE_TICKS = 2,
};

const Input SEARCH_KEYS[SEARCH_CHOICES] = {{1, false}, {1, true},   {0, false},
                                           {0, true},  {-1, false}, {-1, true}};

void search_begin(Search *search, const State *state, const Rules *rules, Objective objective) {
    search->rules = *rules;
    search->rules.no_deaths = false; // plays as well with the assist as without
    search->objective = objective;
    search->choice_ticks = rules->mode == MODE_CLASSIC ? CLASSIC_CHOICE_TICKS : COURSE_CHOICE_TICKS;
    search->depth = 0;
    search->count = 1;
    search->candidates[0] = (Candidate){.state = *state};
}

// How high the eye could get from here, less an ordinary jump. Without this in its value, no
// candidate would wait for a fling or take the upper route.
static double potential_height(const State *state, const Rules *rules) {
    if (state->grounded) return rules->fling_gain * state->sinking.depth - state->y;
    double climb = state->vy * state->vy - rules->jump_speed * rules->jump_speed;
    return (state->vy < 0 || climb < 0 ? climb / (2 * rules->gravity) : 0) - state->y;
}

static double value(const Search *search, const Candidate *candidate) {
    const Objective *objective = &search->objective;
    const State *state = &candidate->state;
    double progress =
        objective->progress ? objective->progress(state, objective->context) : state->x;
    return progress + objective->coin * state->score + objective->chain * state->chain +
           objective->height * potential_height(state, &search->rules) - candidate->costs;
}

// False if the choice is fatal.
static bool try_choice(const Search *search, Candidate *candidate, uint8_t choice) {
    const Objective *objective = &search->objective;
    for (int tick = 0; tick < search->choice_ticks; tick++) {
        Events events = sim_step(&candidate->state, &search->rules, SEARCH_KEYS[choice]);
        if (events.happened & EVENT_DEATH) return false;
        if (objective->tick_cost)
            candidate->costs += objective->tick_cost(&candidate->state, &search->rules, events);
    }
    if (choice != candidate->last_choice) candidate->costs += objective->key_change;
    candidate->choices[search->depth] = candidate->last_choice = choice;
    candidate->value = value(search, candidate);
    return true;
}

static uint32_t cell_of(const State *state) {
    uint32_t column = (uint32_t)(int64_t)(state->x / CELL_SIZE);
    uint32_t row = (uint32_t)(int32_t)(state->y / CELL_SIZE);
    uint32_t motion = state->grounded ? 0 : state->vy < 0 ? 1 : 2;
    return column << 10 | (row & 0xff) << 2 | motion;
}

// Tries every choice from every candidate, and keeps in `successors` the best outcome in each cell
// of space. Without cells the beam would fill with near copies of one candidate, and all die
// together.
static int expand(Search *search) {
    uint16_t slots[CELL_SLOTS] = {0}; // 1 + an index into `successors`
    uint32_t cells[SEARCH_WIDTH * SEARCH_CHOICES];
    int count = 0;
    for (int i = 0; i < search->count * SEARCH_CHOICES; i++) {
        Candidate *candidate = &search->successors[count];
        *candidate = search->candidates[i / SEARCH_CHOICES];
        if (!try_choice(search, candidate, (uint8_t)(i % SEARCH_CHOICES))) continue;
        uint32_t cell = cell_of(&candidate->state), slot = cell * 0x9e3779b1u >> 16;
        while (slots[slot %= CELL_SLOTS] && cells[slots[slot] - 1] != cell)
            slot++;
        if (!slots[slot]) {
            cells[count++] = cell;
            slots[slot] = (uint16_t)count;
        } else if (candidate->value > search->successors[slots[slot] - 1].value) {
            search->successors[slots[slot] - 1] = *candidate;
        }
    }
    return count;
}

// Best first, by insertion. qsort may allocate, and breaks ties differently in each C library.
static void rank(const Candidate *candidates, int count, const Candidate **ranked) {
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && ranked[place - 1]->value < candidates[i].value; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = &candidates[i];
    }
}

// Airborne candidates are limited for each block, to keep the beam diverse: all the leaders may be
// in a fatal jump, and then only one that waited for a plant or a fling survives.
static void keep_best(Search *search, const Candidate *const *ranked, int count) {
    int airborne[BLOCK_SLOTS] = {0};
    search->count = 0;
    for (int i = 0; i < count && search->count < SEARCH_WIDTH; i++) {
        const State *state = &ranked[i]->state;
        if (!state->grounded && ++airborne[block_at(state->x) % BLOCK_SLOTS] > MAX_AIRBORNE)
            continue;
        search->candidates[search->count++] = *ranked[i];
    }
}

bool search_deepen(Search *search) {
    assert(search->depth < MAX_SEARCH_DEPTH);
    int count = expand(search);
    if (count == 0) return false;
    const Candidate *ranked[SEARCH_WIDTH * SEARCH_CHOICES];
    rank(search->successors, count, ranked);
    keep_best(search, ranked, count);
    search->depth++;
    return true;
}

Input search_commit(Search *search) {
    assert(search->depth > 0);
    uint8_t choice = search->candidates[0].choices[0];
    int kept = 0;
    for (int i = 0; i < search->count; i++) {
        Candidate *candidate = &search->candidates[i];
        if (candidate->choices[0] != choice) continue;
        memmove(candidate->choices, candidate->choices + 1, MAX_SEARCH_DEPTH - 1);
        if (kept != i) search->candidates[kept] = *candidate;
        kept++;
    }
    search->count = kept;
    search->depth--;
    return SEARCH_KEYS[choice];
}
