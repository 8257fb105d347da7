// Mistakes that are easy to make in drawing a piece, and what holds for any seed's course.
#include "sim_bench.h"

#include "game/sim/stages.h"

enum { SEEDS = 200 };

// The parser has refused what no course may have. These are the further rules for a stage's piece.
static void check_drawing(const Piece *piece) {
    int signs = 0;
    for (const Tile *tile = piece->tiles; tile < piece->tiles + PIECE_BLOCKS; tile++) {
        if (tile->sign) assert_int_equal(tile->sign, ++signs);
        if (tile->plant) assert_int_equal(tile->ground, GROUND_GAP);
        if (tile->cloud && tile->ground != GROUND_GAP) assert_true(tile->cloud_top < tile->top);
        assert_false(tile->checkpoint);
    }
    assert_null(piece->signs[signs]);
}

TEST(every_piece_is_drawn_properly) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        check_drawing(STAGES[stage].lesson);
        assert_non_null(STAGES[stage].lesson->signs[0]);
        for (int i = 0; i < STAGE_SET_PIECES; i++)
            check_drawing(STAGES[stage].set_pieces[i]);
        for (int i = 0; i < BAR_GRADES / PIECE_BARS; i++)
            check_drawing(STAGES[stage].bars[i]);
    }
    check_drawing(&meadow_bounce_lesson);
    check_drawing(&summit_ending);
}

TEST(a_life_begins_with_room_to_react) {
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        for (int64_t start = PIECE_BLOCKS; start < JOURNEY_FINISH_BLOCK; start += PIECE_BLOCKS)
            for (int64_t block = start; block < start + 3; block++)
                assert_int_equal(layout_tile(&(Rules){.mode = MODE_JOURNEY}, seed, block).ground,
                                 GROUND_GRASS);
}

TEST(no_idea_appears_before_its_lesson) {
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        for (int64_t block = 0; block < JOURNEY_FINISH_BLOCK; block++) {
            Tile tile = layout_tile(&(Rules){.mode = MODE_JOURNEY}, seed, block);
            int idea = tile.ground == GROUND_ROLLING ? 4
                       : tile.cloud                  ? 3
                       : tile.plant                  ? 2
                                                     : tile.ground == GROUND_PURPLE;
            assert_true(idea <= layout_stage(&(Rules){.mode = MODE_JOURNEY}, block));
        }
}

TEST(everything_is_in_view_and_no_purple_blocks_touch) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Mode mode = seed % 2 ? MODE_JOURNEY : MODE_ENDLESS;
        int64_t from = seed % 4 ? -20 : 4000000000;
        for (int64_t block = from; block < from + 1500; block++) {
            Tile tile = layout_tile(&(Rules){.mode = mode}, seed, block);
            if (tile.ground != GROUND_GAP) assert_in_range(tile.top + 40, 0, 170);
            for (int coin = 0; coin < tile.coin_count; coin++)
                assert_in_range(tile.coin_y[coin] + 110, 0, 240);
            if (tile.ground == GROUND_PURPLE)
                assert_int_not_equal(layout_tile(&(Rules){.mode = mode}, seed, block + 1).ground,
                                     GROUND_PURPLE);
        }
    }
}

static int count_gaps(Mode mode, uint64_t seed, int64_t from, int blocks) {
    int gaps = 0;
    for (int64_t block = from; block < from + blocks; block++)
        gaps += layout_tile(&(Rules){.mode = mode}, seed, block).ground == GROUND_GAP;
    return gaps;
}

TEST(endless_has_ever_less_ground_under_the_same_skies) {
    const int lap = STAGE_COUNT * ENDLESS_STAGE_SECTIONS * PIECE_BLOCKS;
    int gaps[3] = {0};
    for (int i = 0; i < 3; i++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++)
            gaps[i] += count_gaps(MODE_ENDLESS, seed, i * lap, lap);
        assert_int_equal(layout_stage(&(Rules){.mode = MODE_ENDLESS}, i * lap), 0);
        assert_int_equal(layout_stage(&(Rules){.mode = MODE_ENDLESS}, i * lap + lap - 1),
                         STAGE_COUNT - 1);
    }
    assert_true(gaps[0] < gaps[1] && gaps[1] < gaps[2]);
}

TEST(seeds_give_different_courses) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int differences = 0;
        for (int64_t block = 0; block < JOURNEY_FINISH_BLOCK; block++)
            differences += layout_tile(&(Rules){.mode = MODE_JOURNEY}, seed, block).top !=
                           layout_tile(&(Rules){.mode = MODE_JOURNEY}, seed + 1, block).top;
        assert_true(differences > 150);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_drawn_properly),
        cmocka_unit_test(a_life_begins_with_room_to_react),
        cmocka_unit_test(no_idea_appears_before_its_lesson),
        cmocka_unit_test(everything_is_in_view_and_no_purple_blocks_touch),
        cmocka_unit_test(endless_has_ever_less_ground_under_the_same_skies),
        cmocka_unit_test(seeds_give_different_courses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
