#include "game/run/race.h"

#include <string.h>

static void remove_friend(Race *race, int index) {
    Ghost *friend = &race->friends[index];
    ghost_free(friend);
    memmove(friend, friend + 1, (size_t)(--race->friend_count - index) * sizeof *friend);
}

void race_remove_friend(Race *race, const Replay *replay) {
    for (int i = race->friend_count - 1; i >= 0; i--)
        if (replay_equal(&race->friends[i].replay, replay)) remove_friend(race, i);
}

bool race_add_friend(Race *race, Ghost ghost) {
    if (race->friend_count && !ghost_fits(race->friends, ghost.replay.setup))
        race_clear_friends(race);
    race_remove_friend(race, &ghost.replay);
    bool is_full = race->friend_count == MAX_FRIENDS;
    if (is_full) remove_friend(race, 0);
    race->friends[race->friend_count++] = ghost;
    return is_full;
}

void race_clear_friends(Race *race) {
    while (race->friend_count > 0)
        remove_friend(race, race->friend_count - 1);
}

void race_free(Race *race) {
    race_clear_friends(race);
    ghost_free(&race->own);
    ghost_free(&race->solver);
}

void race_follow(Race *race, const Run *run) {
    ghost_follow(&race->own, run);
    ghost_follow(&race->solver, run);
    for (int i = 0; i < race->friend_count; i++)
        ghost_follow(&race->friends[i], run);
}

Rivals race_rivals(const Race *race, Setup course, bool with_own) {
    Rivals rivals = {0};
    for (int i = 0; i < race->friend_count; i++) {
        const Ghost *friend = &race->friends[i];
        if (!ghost_fits(friend, course)) continue;
        rivals.ghosts[rivals.count++] = friend;
        with_own = with_own && !replay_equal(&friend->replay, &race->own.replay);
    }
    if (with_own && ghost_fits(&race->own, course)) rivals.ghosts[rivals.count++] = &race->own;
    if (rivals.count < MAX_GHOSTS && ghost_fits(&race->solver, course))
        rivals.ghosts[rivals.count++] = &race->solver;
    return rivals;
}
