// The ghosts that race a run: the player's best, friends' and the solver's. A zeroed Race has none;
// race_free releases any other.
#pragma once

#include "game/run/ghost.h"

enum { MAX_FRIENDS = 3, MAX_GHOSTS = 1 + MAX_FRIENDS };

typedef struct {
    Ghost own;
    Ghost solver;
    Ghost friends[MAX_FRIENDS]; // oldest first
    int friend_count;
} Race;

// The ghosts that take part in a run. The pointers last until the Race changes.
typedef struct {
    const Ghost *ghosts[MAX_GHOSTS];
    int count;
} Rivals;

// Takes over the ghost. It replaces a friend with the same run and those of other courses. True if
// the oldest also had to leave to make room.
bool race_add_friend(Race *race, Ghost ghost);

// Removes the friend whose run this is, if there is one.
void race_remove_friend(Race *race, const Replay *replay);

void race_clear_friends(Race *race);
void race_free(Race *race);

// As ghost_follow, for them all.
void race_follow(Race *race, const Run *run);

// Those that ran on the course. The player's own is left out if it is also a friend's, and the
// solver's if there is no room.
Rivals race_rivals(const Race *race, Setup course, bool with_own);
