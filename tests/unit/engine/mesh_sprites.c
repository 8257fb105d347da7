#include "unit.h"

#include "engine/mesh/sprites.h"

#include <cglm/struct.h>
#include <stdlib.h>

enum { CUBE, PAIR, NESTED, PAINT = MATERIAL_FIRST_FREE, OTHER_PAINT };
static const Pose PLAIN = {CUBE, PAINT, 0, {100, 100, 100}};
static const vec3s ORIGIN = {{0, 0, 0}};

static const Member PAIR_MEMBERS[] = {
    {{CUBE, MATERIAL_INHERITED, 0, {100, 100, 100}}, {0, 0, 0}},
    {{CUBE, OTHER_PAINT, 0, {50, 50, 50}}, {200, 0, 0}},
};
static const Member NESTED_MEMBER = {{PAIR, MATERIAL_INHERITED, 0, {100, 100, 100}, {0, 0, 90}},
                                     {0, 0, 100}};
static const Group GROUPS[] = {{PAIR_MEMBERS, 2}, {&NESTED_MEMBER, 1}};

static const Shape FACETS = FACET_SHAPE("materials.glsl");
static const char CUBE_JSON[] =
    "{\"vertices\": [[0,0,0], [1,0,0], [1,1,0], [0,1,0], [0,0,1], [1,0,1], [1,1,1], [0,1,1]],"
    " \"faces\": [[3,2,1,0], [4,5,6,7], [0,1,5,4], [1,2,6,5], [2,3,7,6], [3,0,4,7]]}";

typedef struct {
    Mesh cube;
    Models models;
    Sprites sprites;
    DrawList list;
} Bench;

static int set_up(void **fixture) {
    Bench *bench = *fixture = calloc(1, sizeof *bench);
    bench->models = (Models){&bench->cube, 1, GROUPS, &FACETS};
    bench->sprites.models = &bench->models;
    return !mesh_parse(&bench->cube, CUBE_JSON, "", &(Error){0});
}

static int tear_down(void **fixture) {
    Bench *bench = *fixture;
    mesh_free(&bench->cube);
    sprites_free(&bench->sprites);
    draw_list_free(&bench->list);
    free(bench);
    return 0;
}

// Draws one pose in a frame of its own, as the renderer would, and returns how many were baked.
static int frame(Bench *bench, Pose pose, float tile, float atlas_width) {
    Axonometric camera = axonometric_make(tile, ORIGIN, (vec2s){{400.3f, 300.3f}});
    do {
        draw_list_begin(&bench->list, 800, 600);
        sprites_begin(&bench->sprites, &bench->list, (SpriteParams){camera, 2, atlas_width});
        sprites_draw(&bench->sprites, pose, ORIGIN);
    } while (!sprites_end(&bench->sprites));
    int baked = bench->sprites.bake_count;
    bench->sprites.bake_count = 0;
    return baked;
}

// They come last, after any clears.
static const Facet *facets_of(const DrawList *list, const Facet **end) {
    const Batch *batch = list->batches.items;
    *end = (const Facet *)(list->bytes.items + list->bytes.count);
    return batch_instance(list, batch + (batch->shape != &FACETS), 0);
}

static int count_kind(const DrawList *list, FacetKind kind) {
    int count = 0;
    for (const Facet *end, *facet = facets_of(list, &end); facet < end; facet++)
        count += kind == FACET_FACE ? facet->is_face : facet->is_outline;
    return count;
}

static Rect bounds(const DrawList *list) {
    return ((const SpriteQuad *)batch_instance(list, list->batches.items, 0))->rect;
}

TEST(the_camera_is_45_degrees_about_z_and_60_about_x) {
    Axonometric camera = axonometric_make(100, (vec3s){{1, 1, 0}}, (vec2s){{10, 20}});
    vec3s pixel = axonometric_project(&camera, (vec3s){{4, 2, 5}});
    assert_float_equal(pixel.x, 10 + 70.71f * (3 - 1), 0.05);
    assert_float_equal(pixel.y, 20 + 35.36f * (3 + 1) - 86.6f * 5, 0.05);
    vec2s ground =
        axonometric_ground(&camera, glms_vec2(axonometric_project(&camera, (vec3s){{-7, 3, 0}})));
    assert_true(glms_vec2_distance(ground, (vec2s){{-7, 3}}) < 1e-4);
}

TEST(a_cube_shows_three_faces_and_six_outlines_however_it_is_turned_or_mirrored) {
    Bench *bench = *fixture;
    for (int16_t turn = 0; turn < 360; turn += 29) {
        Pose pose = {CUBE, PAINT, 0, {turn % 2 ? -100 : 100, 60, 140}, {turn, turn / 2, turn}};
        frame(bench, pose, 100, 1024);
        assert_int_equal(count_kind(&bench->sprites.facets, FACET_FACE), 6);
        assert_int_equal(count_kind(&bench->sprites.facets, FACET_OUTLINE), 6);
    }
}

static int light_sum(const Sprites *sprites) {
    int sum = 0;
    for (const Facet *end, *facet = facets_of(&sprites->facets, &end); facet < end; facet++)
        sum += facet->is_face ? unit_byte(facet->light) : 0;
    return sum;
}

TEST(normals_turn_with_the_mesh) {
    Bench *bench = *fixture;
    frame(bench, PLAIN, 100, 1024);
    int light = light_sum(&bench->sprites);
    frame(bench, (Pose){CUBE, PAINT, 0, {100, 100, 100}, {0, 0, 180}}, 100, 1024);
    assert_int_equal(light_sum(&bench->sprites), light);
}

static void keep_last(const PlacedMesh *placed, void *last) {
    *(PlacedMesh *)last = *placed;
}

TEST(groups_compose_their_transforms_and_materials) {
    Bench *bench = *fixture;
    PlacedMesh last;
    model_walk(&bench->models, (Pose){NESTED, PAINT, 3, {200, 200, 200}}, keep_last, &last);
    vec3s top = glms_mat4_mulv3(last.world, (vec3s){{0.5f, 0.5f, 1}}, 1);
    assert_true(glms_vec3_distance(top, (vec3s){{0, 4, 3}}) < 1e-4);
    assert_true(last.material == OTHER_PAINT && last.palette == 3);
    model_walk(&bench->models, (Pose){NESTED, MATERIAL_SHADOW, 0, {100, 100, 100}}, keep_last,
               &last);
    assert_int_equal(last.material, MATERIAL_SHADOW);
    assert_float_equal(glms_mat4_mulv3(last.world, (vec3s){{0, 0, 1}}, 1).z, 0, 0.01);
}

TEST(a_sprite_stands_on_whole_pixels_and_just_holds_the_outline) {
    Bench *bench = *fixture;
    frame(bench, PLAIN, 100, 1024);
    Rect all = bounds(&bench->list);
    const float quad[] = {all.left, all.top, all.right, all.bottom};
    const float outlined[] = {400 - 70.7f - 2.5f, 300 - 122 - 2.5f, 400 + 70.7f + 2.5f,
                              300 + 35.4f + 2.5f};
    for (int i = 0; i < 4; i++) {
        float spare = i < 2 ? outlined[i] - quad[i] : quad[i] - outlined[i];
        assert_true(quad[i] == floorf(quad[i]) && spare >= 0 && spare < 2);
    }
}

static BandSpans spans_at(const DrawList *list, int band_top) {
    const SpriteQuad *sprite = batch_instance(list, list->batches.items, 0);
    return silhouette_band(&list->silhouettes[sprite->silhouette],
                           band_top - (int)sprite->rect.top);
}

// However the frame's bands fall.
static bool drawn_at(const DrawList *list, float x, float y) {
    Rect rect = bounds(list);
    bool drawn = y >= rect.top && y < rect.bottom;
    for (int top = (int)y; drawn && top > (int)y - BAND_HEIGHT; top--)
        drawn =
            x - rect.left >= spans_at(list, top).left && x - rect.left <= spans_at(list, top).right;
    return drawn;
}

TEST(a_silhouette_leaves_out_empty_corners_and_nothing_else) {
    Bench *bench = *fixture;
    for (int16_t turn = 0; turn < 180; turn += 7) {
        frame(bench, (Pose){PAIR, PAINT, 0, {90, 20, 20}, {turn, 0, turn}}, 100, 1024);
        const Sprites *sprites = &bench->sprites;
        const Sprite *sprite = sprites->bakes[0].sprite;
        PixelBox place = atlas_place(&sprites->atlas, sprite);
        float x = (float)(400 + sprite->box.x - place.x),
              y = (float)(300 + sprite->box.y - place.y);
        for (const Facet *end, *line = facets_of(&sprites->facets, &end); line < end; line++) {
            if (line->is_face) continue;
            for (int step = 0; step < 50; step++) {
                float share = step / 49.0f, reach = line->radius + 0.5f;
                assert_true(drawn_at(
                    &bench->list, x + glm_lerp(line->a.x, line->b.x, share) + reach * cosf(step),
                    y + glm_lerp(line->a.y, line->b.y, share) + reach * sinf(step)));
            }
        }
        if (turn > 0) continue;
        Rect all = bounds(&bench->list);
        assert_false(drawn_at(&bench->list, all.right, all.top) ||
                     drawn_at(&bench->list, all.left, all.bottom - 1));
    }
}

static bool in_a_face(const DrawList *facets, vec2s point) {
    for (const Facet *end, *face = facets_of(facets, &end); face < end; face++) {
        const vec3s corners[] = {face->a, face->b, face->c, face->a};
        int left_turns = 0;
        for (int i = 0; i < 3; i++)
            left_turns += glms_vec2_cross(glms_vec2_sub(glms_vec2(corners[i]), point),
                                          glms_vec2_sub(glms_vec2(corners[i + 1]), point)) > 0;
        if (face->is_face && face->is_opaque && left_turns % 3 == 0) return true;
    }
    return false;
}

// Checks every pixel that the silhouette calls opaque, and returns their share of the box.
static float opaque_share(const Bench *bench) {
    Rect rect = bounds(&bench->list);
    PixelBox place = atlas_place(&bench->sprites.atlas, bench->sprites.bakes[0].sprite);
    int pixels = 0;
    for (int top = 1 - BAND_HEIGHT; top < place.height; top++) {
        BandSpans spans = spans_at(&bench->list, (int)rect.top + top);
        for (int x = spans.opaque_left; x < spans.opaque_right; x++, pixels++)
            for (int y = top; y < top + BAND_HEIGHT; y += BAND_HEIGHT - 1)
                assert_true(in_a_face(&bench->sprites.facets,
                                      (vec2s){{place.x + x + 0.5f, place.y + y + 0.5f}}));
    }
    return (float)pixels / (float)(place.width * place.height);
}

TEST(a_silhouette_is_opaque_only_inside_opaque_faces) {
    Bench *bench = *fixture;
    for (int16_t turn = 0; turn < 180; turn += 23) {
        frame(bench, (Pose){PAIR, PAINT, 0, {60, 90, 70}, {turn, 0, turn}}, 100, 1024);
        assert_true(opaque_share(bench) > 0.2f);
    }
    frame(bench, (Pose){CUBE, MATERIAL_SHADOW, 0, {100, 100, 100}}, 100, 1024);
    assert_true(opaque_share(bench) == 0);
    bench->models.translucent = 1u << PAINT;
    frame(bench, PLAIN, 100, 1024);
    assert_true(opaque_share(bench) == 0);
}

TEST(a_pose_is_baked_again_only_when_its_pixels_would_change) {
    Bench *bench = *fixture;
    assert_int_equal(frame(bench, PLAIN, 100, 1024), 1);
    assert_int_equal(frame(bench, PLAIN, 100, 1024), 0);
    assert_int_equal(bench->sprites.facets.count, 0);
    assert_int_equal(frame(bench, PLAIN, 101, 1024), 1);
    sprites_forget(&bench->sprites);
    assert_int_equal(frame(bench, PLAIN, 101, 1024), 1);
    bench->sprites.bake_count = 1; // that frame was never drawn
    assert_int_equal(frame(bench, PLAIN, 101, 1024), 1);
}

TEST(what_cannot_fit_is_drawn_live) {
    Bench *bench = *fixture;
    assert_int_equal(frame(bench, PLAIN, 100, 128), 0);
    assert_ptr_equal(bench->list.batches.items->shape, &FACETS);
    assert_ptr_equal(bench->sprites.too_large, &bench->cube);
    assert_int_equal(count_kind(&bench->list, FACET_FACE), 6);
}

TEST(the_atlas_stops_growing_at_its_bound) {
    Bench *bench = *fixture;
    assert_int_equal(frame(bench, PLAIN, 1000, 16000), 1);
    assert_true(bench->sprites.facets.width <= MAX_ATLAS_SIDE);
    Rect all = bounds(&bench->list);
    assert_float_equal(all.right - all.left, 1414 + 12, 12);
}

int main(void) {
#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_is_45_degrees_about_z_and_60_about_x),
        ON_BENCH(a_cube_shows_three_faces_and_six_outlines_however_it_is_turned_or_mirrored),
        ON_BENCH(normals_turn_with_the_mesh),
        ON_BENCH(groups_compose_their_transforms_and_materials),
        ON_BENCH(a_sprite_stands_on_whole_pixels_and_just_holds_the_outline),
        ON_BENCH(a_silhouette_leaves_out_empty_corners_and_nothing_else),
        ON_BENCH(a_silhouette_is_opaque_only_inside_opaque_faces),
        ON_BENCH(a_pose_is_baked_again_only_when_its_pixels_would_change),
        ON_BENCH(what_cannot_fit_is_drawn_live),
        ON_BENCH(the_atlas_stops_growing_at_its_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
