// However columns are joined, each pixel is drawn once, in a way that is right for it.
#include "unit.h"

#include "engine/base/random.h"
#include "engine/cut/columns.h"

enum { WIDTH = 96, HEIGHT = 64, COLUMN_WIDTH = 4 };

static Columns columns;
static Regions quads;
static Region pixels[HEIGHT][WIDTH];

static Region region_of(RegionKind kind, int left, int top, int bottom, float red) {
    return (Region){{left, top, left + COLUMN_WIDTH, bottom}, kind, .color.r = red};
}

static void add_column(const Region *regions, size_t count) {
    for (const Region *region = regions; region < regions + count; region++)
        for (int y = region->rect.top; y < region->rect.bottom; y++)
            for (int x = region->rect.left; x < region->rect.right; x++)
                pixels[y][x] = *region;
    columns_add(&columns, regions, count);
}

static void assert_drawn_rightly(int x, int y) {
    Region truth = pixels[y][x];
    int times = 0;
    for (const Region *quad = quads.items; quad < quads.items + quads.count; quad++) {
        if (rect_is_empty(rect_intersection(quad->rect, (PixelRect){x, y, x + 1, y + 1}))) continue;
        times++;
        assert_true(region_is_opaque(&truth) || quad->kind == REGION_BLENDED);
        if (quad->kind == REGION_FILL)
            assert_true(truth.kind == REGION_FILL && truth.color.r == quad->color.r);
    }
    assert_in_range(times, truth.kind != REGION_EMPTY, 1);
}

static void join(void) {
    quads.count = 0;
    assert_true(columns_end(&columns, &quads));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_drawn_rightly(x, y);
}

// Most columns are like the one before, as in a real shape.
TEST(random_columns_are_covered_once) {
    for (uint64_t round = 0; round < 200; round++) {
        columns_begin(&columns, (float)(round % 50));
        uint64_t seed = 0;
        for (int left = 0; left < WIDTH; left += COLUMN_WIDTH) {
            if (random_bits(round, (uint64_t)left) % 3 == 0) seed = random_bits(seed, round);
            Region regions[HEIGHT];
            size_t count = 0;
            for (int top = 0, bottom; top < HEIGHT; top = bottom) {
                uint64_t bits = random_bits(seed, (uint64_t)top);
                bottom = top + 4 * (1 + (int)(bits % 6));
                regions[count++] = region_of((bits >> 8) % 4, left, top,
                                             bottom < HEIGHT ? bottom : HEIGHT, bits >> 16 & 1);
            }
            add_column(regions, count);
        }
        join();
    }
}

// Halving alone would not find the step, which is a third of the way along.
TEST(a_level_edge_is_one_quad_wherever_it_ends) {
    columns_begin(&columns, 100);
    for (int left = 0; left < WIDTH; left += COLUMN_WIDTH) {
        int edge = left < WIDTH / 3 ? 8 : 32;
        add_column((Region[]){region_of(REGION_EMPTY, left, 0, edge, 0),
                              region_of(REGION_BLENDED, left, edge, edge + 4, 0),
                              region_of(REGION_FILL, left, edge + 4, HEIGHT, 1)},
                   3);
    }
    join();
    assert_int_equal(quads.count, 4);
    float shaded = 0;
    for (size_t i = 0; i < quads.count; i++)
        shaded += quads.items[i].kind == REGION_BLENDED ? rect_area(quads.items[i].rect) : 0;
    assert_int_equal(shaded, 4 * WIDTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_columns_are_covered_once),
        cmocka_unit_test(a_level_edge_is_one_quad_wherever_it_ends),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    columns_free(&columns);
    array_free(&quads);
    return failures;
}
