#include "game/run/race.h"

#include "engine/base/random.h"

#include "unit.h"

// Mostly rightwards, with jumps at random: it passes some checkpoints and dies often.
static Replay flail(Setup setup, uint64_t seed, int64_t ticks) {
    Replay replay = {setup};
    for (uint64_t i = 0; replay.ticks < ticks; i++) {
        uint64_t bits = random_bits(seed, i);
        assert_true(replay_append(&replay, (Input){1, i % 2}, 1 + bits % 40));
    }
    replay_truncate(&replay, ticks);
    return replay;
}

static const Setup JOURNEY = {MODE_JOURNEY, 7};

TEST(seeking_gives_the_run_that_playing_does) {
    for (Mode mode = MODE_CLASSIC; mode <= MODE_ENDLESS; mode++) {
        Replay replay = flail((Setup){mode, 7}, 1, 5000);
        Timeline timeline = timeline_of(&replay);
        Run run = run_start(replay.setup);
        for (ReplayCursor cursor = {0}; run.state.tick < replay.ticks && !run.state.over;) {
            Run sought = timeline_seek(&timeline, &replay, run.state.tick);
            assert_true(sought.state.x == run.state.x && sought.state.y == run.state.y);
            assert_true(sought.state.score == run.state.score && sought.deaths == run.deaths);
            run_step(&run, replay_next(&replay, &cursor));
        }
        assert_int_equal(timeline_ticks(&timeline), run.state.tick);
        assert_int_equal(timeline_seek(&timeline, &replay, -5).state.tick, 0);
        assert_int_equal(timeline_seek(&timeline, &replay, INT64_MAX).state.tick, run.state.tick);
        timeline_free(&timeline);
        replay_free(&replay);
    }
}

TEST(every_death_and_checkpoint_is_marked_at_its_tick) {
    Replay replay = flail(JOURNEY, 1, 20000);
    Timeline timeline = timeline_of(&replay);
    int counts[MARK_KIND_COUNT] = {0};
    for (size_t i = 0; i < timeline.marks.count; i++) {
        const Mark *mark = &timeline.marks.items[i];
        Run run = timeline_seek(&timeline, &replay, mark->tick);
        Mark again;
        assert_true(mark_of(&run, mark->kind, &again) && again.score == mark->score);
        if (mark->kind == MARK_CHECKPOINT) assert_ptr_equal(timeline_find(&timeline, again), mark);
        counts[mark->kind]++;
    }
    assert_true(counts[MARK_CHECKPOINT] > 0 && counts[MARK_DEATH] > 0);
    assert_int_equal(counts[MARK_DEATH], timeline.end.deaths);
    assert_null(timeline_find(&timeline, (Mark){MARK_CHECKPOINT, .block = 899}));
    timeline_free(&timeline);
    replay_free(&replay);
}

TEST(a_long_replay_has_few_keyframes_that_are_never_far_apart) {
    Replay replay = flail((Setup){MODE_CLASSIC, 7}, 1, 3000000);
    Timeline timeline = timeline_of(&replay);
    assert_in_range(timeline.keyframes.count, 1000, 2048);
    assert_true(timeline.spacing * (int64_t)timeline.keyframes.count >= replay.ticks);
    timeline_free(&timeline);
    replay_free(&replay);
}

static bool add_friend(Race *race, Setup course, uint64_t seed, const char *name) {
    return race_add_friend(race, ghost_from(flail(course, seed, 300), name));
}

TEST(a_fourth_friend_replaces_the_first_and_a_repeat_replaces_itself) {
    Race race = {.own = ghost_from(flail(JOURNEY, 9, 300), "Mine")};
    assert_false(add_friend(&race, JOURNEY, 1, "A") || add_friend(&race, JOURNEY, 2, "B") ||
                 add_friend(&race, JOURNEY, 3, "C") || add_friend(&race, JOURNEY, 3, "C again"));
    assert_true(add_friend(&race, JOURNEY, 4, "D"));
    Rivals rivals = race_rivals(&race, JOURNEY, true);
    const char *const names[MAX_GHOSTS] = {"B", "C again", "D", "Mine"};
    assert_int_equal(rivals.count, MAX_GHOSTS);
    for (int i = 0; i < MAX_GHOSTS; i++)
        assert_string_equal(rivals.ghosts[i]->name, names[i]);
    add_friend(&race, JOURNEY, 9, "Mine, as a file");
    assert_int_equal(race_rivals(&race, JOURNEY, true).count, MAX_FRIENDS);
    add_friend(&race, (Setup){MODE_JOURNEY, 8}, 1, "Elsewhere");
    assert_int_equal(race_rivals(&race, JOURNEY, false).count, 0);
    race_free(&race);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_gives_the_run_that_playing_does),
        cmocka_unit_test(every_death_and_checkpoint_is_marked_at_its_tick),
        cmocka_unit_test(a_long_replay_has_few_keyframes_that_are_never_far_apart),
        cmocka_unit_test(a_fourth_friend_replaces_the_first_and_a_repeat_replaces_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
