// The statistics of --against, on made-up timings whose true ratio is known.
#include "engine/base/ratio.h"

#include "engine/base/random.h"
#include "unit.h"

#include <stdbool.h>

enum { PAIRS = 600, RUNS = 400 };

// Frames differ, the machine has slow spells, and another process takes 3 ms from one in 20.
static float noisy(float ms, uint64_t seed, uint64_t number, uint64_t side) {
    float spell = random_between(seed, number / 50, 1, 2);
    float jitter = random_between(seed + RUNS, 2 * number + side, 0.95f, 1.05f);
    bool preempted = random_bits(seed + 2 * (uint64_t)RUNS, 2 * number + side) % 20 == 0;
    return ms * spell * jitter + (preempted ? 3.0f : 0);
}

// A takes `factor` times as long in the first `dearer` frames.
static Ratio estimate(uint64_t seed, size_t count, float factor, size_t dearer) {
    TimePair pairs[PAIRS];
    for (size_t i = 0; i < count; i++) {
        float ms = 4 + (float)(i % 7) / 4;
        pairs[i] =
            (TimePair){noisy(i < dearer ? ms * factor : ms, seed, i, 0), noisy(ms, seed, i, 1)};
    }
    return ratio_estimate(pairs, count);
}

TEST(the_same_work_differs_in_at_most_one_run_of_twenty) {
    const size_t counts[] = {MIN_RATIO_PAIRS, PAIRS};
    for (int i = 0; i < 2; i++) {
        int differed = 0;
        for (uint64_t seed = 0; seed < RUNS; seed++) {
            Ratio ratio = estimate(seed, counts[i], 1, 0);
            differed += ratio.low > 1 || ratio.high < 1;
        }
        assert_in_range(differed, 0, RUNS / 20);
    }
}

TEST(five_per_cent_is_found_in_nineteen) {
    int slower = 0, faster = 0, in_one_stage = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        slower += estimate(seed, PAIRS, 1.05f, PAIRS).low > 1;
        faster += estimate(seed, PAIRS, 0.95f, PAIRS).high < 1;
        in_one_stage += estimate(seed, PAIRS, 1.5f, PAIRS / 5).low > 1;
    }
    assert_in_range(slower, RUNS * 19 / 20, RUNS);
    assert_in_range(faster, RUNS * 19 / 20, RUNS);
    assert_in_range(in_one_stage, RUNS * 19 / 20, RUNS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_work_differs_in_at_most_one_run_of_twenty),
        cmocka_unit_test(five_per_cent_is_found_in_nineteen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
