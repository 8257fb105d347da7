#include "unit.h"

#include "game/view/diorama/map.h"
#include "game/view/scene.h"

#include <stdlib.h>

typedef struct {
    Mesh meshes[MESH_COUNT];
    Models models;
    Sprites sprites;
    DrawList list;
} Bench;

static int diorama_up(void **fixture) {
    Bench *bench = *fixture = calloc(1, sizeof *bench);
    bench->models = props_models(bench->meshes);
    bench->sprites.models = &bench->models;
    return !props_load(bench->meshes, &(Error){0});
}

static int tear_down(void **fixture) {
    Bench *bench = *fixture;
    for (int i = 0; i < MESH_COUNT; i++)
        mesh_free(&bench->meshes[i]);
    sprites_free(&bench->sprites);
    draw_list_free(&bench->list);
    free(bench);
    return 0;
}

static void draw(Bench *bench, FrameInput frame) {
    frame.view = VIEW_DIORAMA;
    frame.alpha = 1;
    scene_draw(&(Scene){0}, &frame, &bench->sprites, &bench->list);
    assert_false(bench->list.overflowed || bench->sprites.facets.overflowed);
    bench->sprites.bake_count = 0;
}

static Run run_at(Mode mode, uint64_t seed, int64_t block) {
    Run run = run_start((Setup){mode, seed});
    run.state.x = block_middle(block);
    Block below = terrain_block(&run.state, &run.rules, block);
    run.state.y = below.solid ? below.top : 60;
    run.previous = run.state;
    return run;
}

static int count_shape(const DrawList *list, const Shape *shape) {
    int count = 0;
    for (size_t i = 0; i < list->batches.count; i++)
        if (list->batches.items[i].shape == shape) count += list->batches.items[i].count;
    return count;
}

// Sprites are counted across batches, from 0. NULL past the last.
static const SpriteQuad *sprite_quad(const DrawList *list, int number) {
    for (const Batch *batch = list->batches.items;
         batch < list->batches.items + list->batches.count; batch++)
        if (batch->shape == &SPRITE_SHAPE && (number -= batch->count) < 0)
            return batch_instance(list, batch, number + batch->count);
    return NULL;
}

// Only the windmill's sails may be drawn live; more would mean that the atlas is too small.
static void fly_over(Bench *bench, Mode mode, int width, int height, int min_sprites) {
    enum { MAX_SAILS_FACETS = 200, OTHER_DRAW_CALLS = 5 /* baking and particles */ };
    for (int64_t block = START_BLOCK; block < 940; block += 2) {
        Run run = run_at(mode, (uint64_t)width, block);
        run.previous.tick = run.state.tick = 7 * block;
        Ghost ghost = {.run = run_at(mode, (uint64_t)width, block + 3), .showing = true};
        draw(bench, (FrameInput){&run, {{&ghost}, 1}, .width = width, .height = height});
        assert_in_range(count_shape(&bench->list, &SPRITE_SHAPE), min_sprites, 4000);
        assert_in_range(count_shape(&bench->list, &PROP_FACETS), 0, MAX_SAILS_FACETS);
        assert_in_range(bench->list.batches.count, 1, 16 - OTHER_DRAW_CALLS);
    }
}

TEST(every_stage_is_lush_and_fits_the_atlas_in_few_draw_calls) {
    Bench *bench = *fixture;
    fly_over(bench, MODE_JOURNEY, 1920, 1080, 500);
    assert_true(bench->sprites.atlas.evictions > 0);
    assert_true(bench->sprites.atlas.hits > 200 * bench->sprites.atlas.misses);
    fly_over(bench, MODE_CLASSIC, 1920, 1080, 500);
    fly_over(bench, MODE_ENDLESS, 3440, 1440, 500);
    fly_over(bench, MODE_JOURNEY, 720, 1280, 500);
}

TEST(frames_of_any_shape_are_drawn) {
    Run run = run_at(MODE_JOURNEY, 1, 178);
    const int sizes[][2] = {{1, 1}, {16, 16}, {8192, 16}, {16, 8192}, {800, 150}, {16384, 16384}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        Bench *bench = *fixture;
        draw(bench, (FrameInput){&run, .width = sizes[i][0], .height = sizes[i][1]});
        assert_in_range(count_shape(&bench->list, &SPRITE_SHAPE), 1, 20000);
        assert_true(bench->sprites.facets.width <= MAX_ATLAS_SIDE);
    }
}

static int count_moved_by(const DrawList *from, const DrawList *to, float x, float y) {
    int count = 0;
    const SpriteQuad *a, *b;
    for (int i = 0; (a = sprite_quad(from, i)); i++)
        for (int k = 0; (b = sprite_quad(to, k)); k++)
            count += a->corner.x == b->corner.x && a->corner.y == b->corner.y &&
                     a->rect.left + x == b->rect.left && a->rect.top + y == b->rect.top;
    return count;
}

// The camera's origin jumps at each block, and must leave no trace in the picture.
TEST(the_world_scrolls_as_one_piece_at_the_millionth_block) {
    Bench *bench = *fixture;
    Run run = run_at(MODE_CLASSIC, 1, 1000000);
    FrameInput frame = {&run, .style.reduced_motion = true, .hide_hud = true, .width = 1920,
                        .height = 1080};
    run.previous.x = run.state.x = block_left(1000000) - 0.5;
    draw(bench, frame);
    DrawList before = bench->list;
    bench->list = (DrawList){0};
    run.previous.x = run.state.x += 1;
    draw(bench, frame);
    assert_true(count_moved_by(&before, &bench->list, -2, 1) > 0.98 * before.count);
    draw_list_free(&before);
}

TEST(reduced_motion_stills_the_scenery) {
    Bench *bench = *fixture;
    for (int reduced = 0; reduced < 2; reduced++) {
        Run run = run_at(MODE_JOURNEY, 1, START_BLOCK);
        FrameInput frame = {&run, .style.reduced_motion = reduced, .hide_hud = true, .width = 640,
                            .height = 360};
        draw(bench, frame);
        DrawList before = bench->list;
        bench->list = (DrawList){0};
        run.previous.tick = run.state.tick = 40;
        draw(bench, frame);
        int still = count_moved_by(&before, &bench->list, 0, 0);
        assert_int_equal(still > 0.99 * before.count, reduced);
        draw_list_free(&before);
    }
}

// On screen, a tile nearer the viewer at the same place along the frame is 0.71 tiles lower.
TEST(nothing_on_the_near_bank_reaches_up_to_the_lane) {
    Bench *bench = *fixture;
    Axonometric camera = axonometric_make(100, (vec3s){0}, (vec2s){0});
    for (int64_t along = 0; along < 2000; along++)
        for (int across = 3; across < 18; across++) {
            Decoration decoration =
                map_decoration((Cell){5, (int)(along % STAGE_COUNT), across, along});
            if (decoration.kind != DECORATION_TALL) continue;
            Extent extent =
                facets_measure((PosedModel){&bench->models, decoration.pose, &camera, 0});
            float clear = (float)across / CELLS_PER_TILE + decoration.across - 0.5f;
            assert_true(-extent.min.y < 70.7f * clear);
        }
}

static int roll(Lawn *lawn, Run *run, Input input, int ticks) {
    int mown = 0;
    for (int i = 0; i < ticks; i++) {
        run_step(run, input);
        mown += lawn_mow(lawn, run);
    }
    return mown;
}

static int count_tufts(const Lawn *lawn, const Run *run, int64_t index, bool mown) {
    Block block = terrain_block(&run->state, &run->rules, index);
    int count = 0;
    for (int number = 0; number < BLOCK_TUFTS; number++) {
        Tuft tuft = lawn_tuft(lawn, &run->state, &block, index, number);
        count += tuft.grows && (tuft.mown_at != 0) == mown;
    }
    return count;
}

TEST(the_eye_mows_each_tuft_that_it_rolls_through_once) {
    Lawn lawn = {0};
    Run run = run_start((Setup){MODE_JOURNEY, 1});
    assert_int_equal(roll(&lawn, &run, (Input){0}, 30), 0);
    int mown = roll(&lawn, &run, (Input){.move = 1}, 60), found = 0;
    for (int64_t index = 0; index < 30; index++)
        found += count_tufts(&lawn, &run, index, true);
    assert_true(mown >= 5 && mown == found);
    assert_int_equal(count_tufts(&lawn, &run, START_BLOCK + 2, false), 0);
    roll(&lawn, &run, (Input){.move = -1}, 10);
    assert_int_equal(roll(&lawn, &run, (Input){.move = -1}, 30), 0);
}

TEST(a_jump_spares_the_grass_below) {
    Lawn lawn = {0};
    Run run = run_start((Setup){MODE_JOURNEY, 1});
    roll(&lawn, &run, (Input){.jump = true}, 4);
    assert_int_equal(roll(&lawn, &run, (Input){.move = 1, .jump = true}, 30), 0);
    assert_true(count_tufts(&lawn, &run, START_BLOCK + 1, false) > 0);
}

int main(void) {
#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, diorama_up, tear_down)
    const struct CMUnitTest tests[] = {
        ON_BENCH(every_stage_is_lush_and_fits_the_atlas_in_few_draw_calls),
        ON_BENCH(frames_of_any_shape_are_drawn),
        ON_BENCH(the_world_scrolls_as_one_piece_at_the_millionth_block),
        ON_BENCH(reduced_motion_stills_the_scenery),
        ON_BENCH(nothing_on_the_near_bank_reaches_up_to_the_lane),
        cmocka_unit_test(the_eye_mows_each_tuft_that_it_rolls_through_once),
        cmocka_unit_test(a_jump_spares_the_grass_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
