#include "unit.h"

#include "engine/base/random.h"
#include "engine/mesh/atlas.h"

#include <stdlib.h>

enum { CELL = 2, WIDTH = ATLAS_COLUMNS * CELL, HEIGHT = ATLAS_ROWS * CELL };
static const PixelBox QUARTER = {0, 0, WIDTH / 2, HEIGHT / 2}, DOT = {0, 0, 1, 1};

static Atlas empty(void) {
    Atlas atlas = {0};
    atlas_reset(&atlas, CELL, CELL);
    return atlas;
}

static Pose key(int number) {
    return (Pose){.geometry = (uint16_t)number};
}

TEST(every_part_of_the_key_counts) {
    Atlas atlas = empty();
    const Pose keys[] = {{0},
                         {.geometry = 1},
                         {.material = 1},
                         {.palette = 1},
                         {.scale = {1}},
                         {.scale = {0, 1}},
                         {.scale = {0, 0, 1}},
                         {.rotation = {1}},
                         {.rotation = {0, 1}},
                         {.rotation = {0, 0, 1}}};
    for (int i = 0; i < 10; i++) {
        assert_null(atlas_find(&atlas, keys[i]));
        const Sprite *added = atlas_add(&atlas, keys[i], DOT);
        assert_ptr_equal(atlas_find(&atlas, keys[i]), added);
    }
    assert_int_equal(atlas.hits, 10);
    assert_int_equal(atlas.misses, 10);
}

TEST(the_least_recently_used_goes_first) {
    Atlas atlas = empty();
    for (int i = 0; i < 4; i++) {
        assert_non_null(atlas_add(&atlas, key(i), QUARTER));
        atlas_next_frame(&atlas);
    }
    assert_float_equal(atlas_use(&atlas), 1, 0);
    atlas_find(&atlas, key(0));
    atlas_next_frame(&atlas);
    assert_non_null(atlas_add(&atlas, key(4), QUARTER));
    for (int i = 0; i < 5; i++)
        assert_int_equal(atlas_find(&atlas, key(i)) == NULL, i == 1);
}

TEST(a_sprite_that_cannot_fit_evicts_nothing) {
    Atlas atlas = empty();
    atlas_add(&atlas, key(0), QUARTER);
    atlas_next_frame(&atlas);
    assert_null(atlas_add(&atlas, key(1), (PixelBox){0, 0, WIDTH + 1, 1}));
    assert_null(atlas_add(&atlas, key(1), (PixelBox){0, 0, 1, HEIGHT + 1}));
    atlas_add(&atlas, key(2), DOT);
    assert_null(atlas_add(&atlas, key(1), (PixelBox){0, 0, WIDTH, HEIGHT}));
    assert_int_equal(atlas.evictions, 0);
}

TEST(a_full_table_refuses_within_a_frame_and_evicts_after_it) {
    Atlas atlas = empty();
    for (int i = 0; i < MAX_ATLAS_SPRITES; i++)
        assert_non_null(atlas_add(&atlas, key(i), DOT));
    assert_null(atlas_add(&atlas, key(MAX_ATLAS_SPRITES), DOT));
    atlas_next_frame(&atlas);
    assert_non_null(atlas_add(&atlas, key(MAX_ATLAS_SPRITES), DOT));
}

TEST(a_reset_forgets_the_sprites) {
    Atlas atlas = empty();
    atlas_add(&atlas, key(0), QUARTER);
    atlas_reset(&atlas, 2 * CELL, CELL);
    assert_null(atlas_find(&atlas, key(0)));
    assert_float_equal(atlas_use(&atlas), 0, 0);
}

// Paints the sprite's number into a stand-in for the texture, or checks that it is still there.
static void visit(int *texels, PixelBox place, int number, bool paint) {
    assert_true(place.x + place.width <= WIDTH && place.y + place.height <= HEIGHT);
    for (int y = place.y; y < place.y + place.height; y++)
        for (int x = place.x; x < place.x + place.width; x++) {
            if (paint) texels[y * WIDTH + x] = number;
            assert_int_equal(texels[y * WIDTH + x], number);
        }
}

TEST(no_sprite_is_ever_painted_over_while_in_use) {
    enum { FRAMES = 300, EACH_FRAME = 40 };
    Atlas atlas = empty();
    int *texels = calloc((size_t)WIDTH * HEIGHT, sizeof *texels);
    for (uint64_t frame = 0; frame < FRAMES; frame++, atlas_next_frame(&atlas)) {
        PixelBox places[EACH_FRAME] = {0};
        int numbers[EACH_FRAME];
        for (int i = 0; i < EACH_FRAME; i++) {
            uint64_t number = frame + random_bits(frame, (uint64_t)i) % 150;
            float max = number % 9 ? 14 : 90;
            PixelBox box = {0, 0, (int)random_between(number, 0, 1, max),
                            (int)random_between(number, 1, 1, max)};
            numbers[i] = (int)number;
            const Sprite *found = atlas_find(&atlas, key(numbers[i]));
            const Sprite *sprite = found ? found : atlas_add(&atlas, key(numbers[i]), box);
            if (sprite) places[i] = atlas_place(&atlas, sprite);
            if (!found) visit(texels, places[i], numbers[i], true);
        }
        for (int i = 0; i < EACH_FRAME; i++)
            visit(texels, places[i], numbers[i], false);
    }
    assert_true(atlas.evictions > 100 && atlas.hits > 1000);
    free(texels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_the_key_counts),
        cmocka_unit_test(the_least_recently_used_goes_first),
        cmocka_unit_test(a_sprite_that_cannot_fit_evicts_nothing),
        cmocka_unit_test(a_full_table_refuses_within_a_frame_and_evicts_after_it),
        cmocka_unit_test(a_reset_forgets_the_sprites),
        cmocka_unit_test(no_sprite_is_ever_painted_over_while_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
