// A bot with a person's limits. It plans as the autopilot does, but with a margin at ledges; it
// sees the game late, and every change of a key comes a little early or late. It never misreads the
// course or hesitates, as people do.
#pragma once

#include "game/autopilot/search.h"

enum { PLAYER_MEMORY = 64 }; // ticks; more than any delay and error together

typedef struct {
    const char *name;
    int reaction_ticks;
    double error_ticks; // standard deviation of the timing of each key
    double coin_worth, chain_worth;
    bool is_bold; // keeps a narrower margin, for speed
} Skill;

enum { NOVICE, REGULAR, EXPERT, SKILL_COUNT };
extern const Skill SKILLS[SKILL_COUNT];

// One hand: follows the plan, early or late by an amount drawn anew for each change.
typedef struct {
    int value;
    int64_t planned_at; // the tick of the plan that `value` comes from
    int error;
} Hand;

typedef struct {
    Skill skill;
    uint64_t seed, draws;
    Search search;
    State seen[PLAYER_MEMORY]; // by tick
    Input plan[PLAYER_MEMORY];
    int64_t planned_to;
    State expected; // at that tick
    bool searching;
    double best_x;     // of this life
    int64_t last_gain; // the tick that reached it
    Hand move, jump;
} Player;

void player_begin(Player *player, Skill skill, const State *state);
Input player_next(Player *player, const State *state, const Rules *rules);
