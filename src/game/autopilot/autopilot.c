#include "game/autopilot/autopilot.h"

#include "game/autopilot/search.h"

#include <stdlib.h>

// Bounds the work in a tick. A fresh search sees past the end of a jump before its first choice.
enum { MAX_DEEPENINGS_PER_TICK = 16 };

// Classic's purple ground never comes back up, and may be needed to clear the next gap.
static double sinking_cost(const State *state, const Rules *rules, Events events) {
    enum { COST_PER_TICK = 10 };
    (void)state, (void)rules;
    return events.happened & EVENT_SINK ? COST_PER_TICK : 0;
}

static const Objective CLASSIC_OBJECTIVE = {
    .coin = 150, .key_change = 1, .tick_cost = sinking_cost};
static const Objective COURSE_OBJECTIVE = {.coin = 60, .chain = 30, .height = 1, .key_change = 1};

struct Autopilot {
    Search search;
    State expected; // if the last keys were used as given
    Input keys;
    int ticks_left; // for which to hold them
    bool planning;
};

Autopilot *autopilot_create(void) {
    return calloc(1, sizeof(Autopilot));
}

void autopilot_destroy(Autopilot *autopilot) {
    free(autopilot);
}

static bool plan_fits(const Autopilot *autopilot, const State *state, const Rules *rules) {
    const State *expected = &autopilot->expected;
    return autopilot->planning && autopilot->search.rules.mode == rules->mode &&
           autopilot->search.rules.course == rules->course &&
           autopilot->search.rules.revision == rules->revision && expected->world == state->world &&
           expected->tick == state->tick && expected->x == state->x && expected->y == state->y &&
           expected->vy == state->vy;
}

static void start_over(Autopilot *autopilot, const State *state, const Rules *rules) {
    search_begin(&autopilot->search, state, rules,
                 rules->mode == MODE_CLASSIC ? CLASSIC_OBJECTIVE : COURSE_OBJECTIVE);
    autopilot->planning = true;
    autopilot->ticks_left = 0;
}

// False if every candidate dies.
static bool look_further(Search *search) {
    for (int i = 0; i < MAX_DEEPENINGS_PER_TICK && search->depth < MAX_SEARCH_DEPTH; i++)
        if (!search_deepen(search)) return false;
    return true;
}

Input autopilot_next(Autopilot *autopilot, const State *state, const Rules *rules) {
    if (state->over) return (Input){0};
    Search *search = &autopilot->search;
    if (!plan_fits(autopilot, state, rules)) start_over(autopilot, state, rules);
    bool survives = look_further(search);
    if (autopilot->ticks_left == 0) {
        autopilot->keys = search->depth > 0 ? search_commit(search) : (Input){0};
        autopilot->ticks_left = search->choice_ticks;
    }
    autopilot->ticks_left--;
    autopilot->planning = survives;
    autopilot->expected = *state;
    sim_step(&autopilot->expected, rules, autopilot->keys);
    return autopilot->keys;
}
