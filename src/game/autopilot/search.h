// A beam search over the real step function. It keeps a few dozen candidate states, all equally far
// ahead; each deepening tries every choice of keys from each, and keeps the best that stay alive.
// Plain data, but large: put it on the heap.
#pragma once

#include "game/sim/step.h"

enum {
    SEARCH_WIDTH = 64,
    MAX_SEARCH_DEPTH = 32,
    SEARCH_CHOICES = 6, // left, still or right, with or without jump
    COURSE_CHOICE_TICKS = 4,
};

// The keys that each choice holds.
extern const Input SEARCH_KEYS[SEARCH_CHOICES];

// What makes one candidate better than another, in world units of progress.
typedef struct {
    double coin;       // for each point of score
    double chain;      // for each link of the chain
    double height;     // for each unit that the eye could rise
    double key_change; // a cost, which discourages needless key presses

    // Optional, for searches with other goals than winning. Progress is otherwise x.
    double (*progress)(const State *state, const void *context);
    double (*tick_cost)(const State *state, const Rules *rules, Events events);
    const void *context;
} Objective;

typedef struct {
    State state;
    double costs; // along the way
    double value;
    uint8_t last_choice;               // which may have left `choices` already
    uint8_t choices[MAX_SEARCH_DEPTH]; // that lead here
} Candidate;

typedef struct {
    Rules rules;
    Objective objective;
    int choice_ticks; // for which each choice of keys is held
    int depth;        // choices between the present and the candidates
    int count;
    Candidate candidates[SEARCH_WIDTH]; // best first
    Candidate successors[SEARCH_WIDTH * SEARCH_CHOICES];
} Search;

void search_begin(Search *search, const State *state, const Rules *rules, Objective objective);

// Looks one choice further. False, with nothing changed, if every candidate would die.
bool search_deepen(Search *search);

// Takes the first choice towards the best candidate, and drops the candidates that began otherwise.
// Needs a depth of 1 or more.
Input search_commit(Search *search);
