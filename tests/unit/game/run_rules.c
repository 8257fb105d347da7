// Whole runs: stored replays, the autopilot and medals.
#include "fixture.h"

#include "engine/base/random.h"
#include "game/autopilot/autopilot.h"
#include "game/run/medal.h"
#include "game/run/replay_text.h"
#include "game/sim/layout.h"

static uint64_t mix(uint64_t digest, double value) {
    return random_bits(digest, (uint64_t)(int64_t)(value * 0x1p32));
}

static Run play_fixture(const char *name, uint64_t *digest) {
    char *text = fixture_read(name);
    Replay replay;
    Error error;
    assert_true(replay_parse(name, text, &replay, &error));
    Run run = run_start(replay.setup);
    *digest = 0;
    for (ReplayCursor cursor = {0}; run.state.tick < replay.ticks;) {
        assert_false(run.state.over);
        run_step(&run, replay_next(&replay, &cursor));
        *digest = mix(mix(mix(*digest, run.state.x), run.state.y), run.state.score);
    }
    replay_free(&replay);
    free(text);
    return run;
}

// If one of the next three fails, people's stored replays no longer play as they did. Leave the
// numbers alone, and see "Changing the rules" in docs/rules.md.
TEST(a_journey_of_revision_1_plays_as_it_did) {
    uint64_t digest;
    Run run = play_fixture("journey-1.replay", &digest);
    assert_true(run.state.finished && run_progress(&run) == 1);
    assert_int_equal(run.state.score, 1859);
    assert_int_equal(run.deaths, 6);
    assert_int_equal(digest, 0x58e55f8ad30877fu);
}

TEST(an_endless_run_of_revision_1_plays_as_it_did) {
    uint64_t digest;
    Run run = play_fixture("endless-1.replay", &digest);
    assert_true(run.state.over && !run.state.finished);
    assert_int_equal(run.state.score, 1524);
    assert_int_equal(run_distance(&run), 535);
    assert_int_equal(digest, 0x2bfebc646cde7e04u);

    double seconds = run_seconds(&run);
    run_step(&run, (Input){0});
    assert_true(run_seconds(&run) == seconds);
}

TEST(courses_of_revision_1_are_laid_out_as_they_were) {
    uint64_t digest = 0;
    for (uint64_t seed = 0; seed < 60; seed++)
        for (int64_t block = 0; block < 1500; block++) {
            Tile tile = layout_tile(&(Rules){.mode = MODE_JOURNEY + seed % 3}, seed, block);
            digest =
                mix(mix(mix(mix(digest, tile.ground), tile.top), tile.cloud_top), tile.plant_y);
            for (int coin = 0; coin < tile.coin_count; coin++)
                digest = mix(mix(digest, tile.coin_across[coin]), tile.coin_y[coin]);
        }
    assert_int_equal(digest, 0x787839d69f6f453du);
}

static void fly(Autopilot *autopilot, Run *run, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        run_step(run, autopilot_next(autopilot, &run->state, &run->rules));
}

TEST(the_autopilot_survives_classic_and_collects_its_coins) {
    Autopilot *autopilot = autopilot_create();
    for (uint64_t seed = 0; seed < 4; seed++) {
        Run run = run_start((Setup){MODE_CLASSIC, seed});
        fly(autopilot, &run, 3000);
        assert_int_equal(run.deaths, 0);
        assert_true(run_distance(&run) > 200 && run.state.score > 15);
    }
    autopilot_destroy(autopilot);
}

TEST(a_used_autopilot_plays_as_a_new_one_does) {
    Autopilot *used = autopilot_create();
    for (int mode = 0; mode < SEEDED_MODE_COUNT; mode++) {
        Autopilot *fresh = autopilot_create();
        Run one = run_start((Setup){mode, 9}), other = one;
        fly(fresh, &one, 500);
        fly(used, &other, 500);
        assert_true(one.state.x == other.state.x && one.state.y == other.state.y);
        assert_true(one.state.score == other.state.score && run_distance(&one) > 20);
        autopilot_destroy(fresh);
    }
    autopilot_destroy(used);
}

TEST(the_autopilot_carries_on_after_a_rewind) {
    Autopilot *autopilot = autopilot_create();
    Run run = run_start((Setup){MODE_ENDLESS, 3});
    for (int rewind = 0; rewind < 30; rewind++) {
        fly(autopilot, &run, 101);
        Run earlier = run;
        fly(autopilot, &run, 10);
        run = earlier;
    }
    assert_true(run.deaths == 0 && run_distance(&run) > 180);
    autopilot_destroy(autopilot);
}

TEST(medals_come_at_their_scores_and_a_journey_must_be_finished) {
    for (int mode = 0; mode < SEEDED_MODE_COUNT; mode++)
        for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
            Run run = run_start((Setup){.mode = mode});
            run.best_score = medal_score(mode, medal);
            assert_int_equal(medal_for(&run), mode == MODE_JOURNEY ? MEDAL_NONE : medal);
            run.state.finished = true;
            assert_int_equal(medal_for(&run), medal);
            if (run.best_score-- > 0) assert_int_equal(medal_for(&run), medal - 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journey_of_revision_1_plays_as_it_did),
        cmocka_unit_test(an_endless_run_of_revision_1_plays_as_it_did),
        cmocka_unit_test(courses_of_revision_1_are_laid_out_as_they_were),
        cmocka_unit_test(the_autopilot_survives_classic_and_collects_its_coins),
        cmocka_unit_test(a_used_autopilot_plays_as_a_new_one_does),
        cmocka_unit_test(the_autopilot_carries_on_after_a_rewind),
        cmocka_unit_test(medals_come_at_their_scores_and_a_journey_must_be_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
