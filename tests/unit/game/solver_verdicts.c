// The solver's routes really finish, and what it calls impossible really is.
#include "unit.h"

#include "engine/base/random.h"
#include "engine/base/string_builder.h"
#include "game/course/course_text.h"
#include "game/run/run.h"
#include "game/solver/flood.h"
#include "game/solver/reach.h"
#include "game/solver/solver.h"

#include <string.h>

#define MAP "beholder-course 1\nmap\n"

// Also checks that a route which was found does finish, with no death.
static Verdict verdict_of(const char *text, int missed_coins) {
    Error error;
    ParsedCourse *parsed = course_parse("c", text, &error);
    Solver *solver = solver_create(&parsed->course);
    assert_true(solver_work_until(solver, SOLVED));
    const Solution *solution = solver_solution(solver);
    Run run = run_start(solution->route.setup);
    for (ReplayCursor cursor = {0}; run.state.tick < solution->route.ticks;)
        run_step(&run, replay_next(&solution->route, &cursor));
    Verdict verdict = solution->finish;
    assert_int_equal(run.state.finished, verdict == VERDICT_FOUND);
    assert_int_equal(run.deaths, 0);
    assert_int_equal(solution->missed.count, missed_coins);
    solver_destroy(solver);
    course_free(parsed);
    return verdict;
}

TEST(a_gap_is_crossed_or_not_found_or_impossible_as_it_widens) {
    assert_int_equal(verdict_of(MAP "######      ####\n", 0), VERDICT_FOUND);
    assert_int_equal(verdict_of(MAP "##        ####\n", 0), VERDICT_NOT_FOUND);
    assert_int_equal(verdict_of(MAP "######              ####\n", 0), VERDICT_IMPOSSIBLE);
}

TEST(a_wall_needs_a_fling) {
    assert_int_equal(verdict_of(MAP "      ##\n\n\n\n\n\n####%%\n\n########\n", 0), VERDICT_FOUND);
    assert_int_equal(verdict_of(MAP "      ##\n\n\n\n\n\n######\n\n########\n", 0),
                     VERDICT_IMPOSSIBLE);
}

TEST(it_finds_a_way_that_starts_by_going_back) {
    const char *text = MAP "o\n==  ==  ==  ==  ==  ##\n\n\n"
                           "  ==\n\n\n"
                           "      ==\n\n\n"
                           "          ######################\n";
    assert_int_equal(verdict_of(text, 0), VERDICT_FOUND);
}

TEST(coins_in_the_sky_and_in_the_ground_are_missed) {
    assert_int_equal(verdict_of(MAP "    o\n\n\n\n\n\n\n        o\n\n\n##########o#########\n\n\n"
                                    "######o#############\n",
                                2),
                     VERDICT_FOUND);
}

static char *random_course(uint64_t seed) {
    enum { BLOCKS = 16, ROWS = 14 };
    static const char *const PAIRS[] = {"##", "##", "%%", "~~", "==", "P ", "__", "  ", "  ", "  "};
    StringBuilder text = {0};
    string_append(&text, MAP);
    for (uint64_t row = ROWS; row > 0; row--) {
        for (uint64_t block = 0; block < BLOCKS; block++) {
            uint64_t bits = random_bits(seed, block), top = 1 + (bits >> 8) % 7;
            const char *pair = block ? PAIRS[bits % 10] : "##";
            bool has_coin = row == 1 + (bits >> 16) % ROWS;
            string_append(&text, "%s",
                          row == top ? pair
                          : has_coin ? (bits >> 30 & 1 ? "o " : " o")
                                     : "  ");
        }
        string_append(&text, "\n");
    }
    return string_finish(&text);
}

TEST(no_search_gets_outside_the_bound) {
    Flood *flood = malloc(sizeof *flood);
    int taken_coins = 0, ruled_out = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        char *text = random_course(seed);
        Error error;
        ParsedCourse *parsed = course_parse("c", text, &error);
        const Course *course = &parsed->course;
        Run run = run_start(setup_for_course(course));
        double *ceilings = reach_ceilings(&run.rules);
        bool taken[16][MAX_BLOCK_COINS] = {0};
        flood_begin(flood, &run.state, &run.rules, (FloodLimits){0, 16, course->length});
        FloodStatus status = FLOOD_GOING;
        while (status == FLOOD_GOING)
            status = flood_work(flood, &(CoinTally){course, taken});
        assert_true(status != FLOOD_ARRIVED || reach_allows_finish(course, ceilings));
        for (int block = 0; block < course->length; block++) {
            const Tile *tile = &course->piece.tiles[block];
            if (!tile->coin_count) continue;
            bool allowed = reach_allows_coin(course, ceilings, course_coin(tile, block, 0));
            assert_true(allowed || !taken[block][0]);
            taken_coins += taken[block][0];
            ruled_out += !allowed;
        }
        free(ceilings);
        course_free(parsed);
        free(text);
    }
    assert_true(taken_coins > 20 && ruled_out > 20);
    free(flood);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_crossed_or_not_found_or_impossible_as_it_widens),
        cmocka_unit_test(a_wall_needs_a_fling),
        cmocka_unit_test(it_finds_a_way_that_starts_by_going_back),
        cmocka_unit_test(coins_in_the_sky_and_in_the_ground_are_missed),
        cmocka_unit_test(no_search_gets_outside_the_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
