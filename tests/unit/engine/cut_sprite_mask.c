#include "unit.h"

#include "engine/base/random.h"
#include "engine/cut/sprite_mask.h"

enum { WIDTH = 1203, HEIGHT = 101, BORDER = 3 };

typedef struct {
    bool hidden[HEIGHT][WIDTH];
    uint8_t drawn[HEIGHT][WIDTH];
    PixelRect allowed;
    int pixels;
} Frame;

static void paint(void *context, PixelRect rect) {
    Frame *frame = context;
    assert_false(rect_is_empty(rect));
    assert_true(rect_area(rect_intersection(rect, frame->allowed)) == rect_area(rect));
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++)
            assert_int_equal(frame->drawn[y][x]++, 0);
    frame->pixels += (int)rect_area(rect);
}

// Of a box that is opaque but for its border.
static Silhouette box_silhouette(int width, int height) {
    Silhouette silhouette = {0};
    for (int top = 1 - BAND_HEIGHT; top < height; top++) {
        bool opaque = top >= BORDER && top + BAND_HEIGHT <= height - BORDER;
        silhouette.bands[top + BAND_HEIGHT - 1] =
            (BandSpans){0, (uint16_t)width, BORDER, (uint16_t)(opaque ? width - BORDER : 0)};
    }
    return silhouette;
}

static void clip_box(SpriteMask *mask, Frame *frame, PixelRect box, float quad_cost) {
    Silhouette silhouette = box_silhouette(box.right - box.left, box.bottom - box.top);
    PixelRect rect = frame->allowed = rect_intersection(box, (PixelRect){0, 0, WIDTH, HEIGHT});
    memset(frame->drawn, 0, sizeof frame->drawn);
    frame->pixels = 0;
    sprite_mask_clip(mask, (MaskedArea){rect, &silhouette, box.left, box.top},
                     &(Clipping){quad_cost, 0, paint, frame});
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++) {
            assert_true(frame->drawn[y][x] || frame->hidden[y][x]);
            frame->hidden[y][x] |= x >= box.left + BORDER && x < box.right - BORDER &&
                                   y >= box.top + BORDER && y < box.bottom - BORDER;
        }
}

TEST(every_pixel_that_is_not_hidden_is_drawn_once) {
    static Frame frame;
    SpriteMask mask = {0};
    for (uint64_t round = 0; round < 40; round++) {
        memset(frame.hidden, 0, sizeof frame.hidden);
        assert_true(sprite_mask_begin(&mask, WIDTH, HEIGHT));
        for (uint64_t i = 0; i < 30; i++) {
            uint64_t bits = random_bits(round, i);
            int x = (int)random_between(bits, 0, -200, WIDTH),
                y = (int)random_between(bits, 1, -40, HEIGHT),
                width = (int)random_between(bits, 2, 2 * BORDER, i % 5 ? 150 : WIDTH),
                height = (int)random_between(bits, 3, 1, 90);
            clip_box(&mask, &frame, (PixelRect){x, y, x + width, y + height},
                     (float)(round % 4) * 400);
        }
    }
    array_free(&mask.words);
}

TEST(what_is_hidden_is_left_out) {
    static Frame frame;
    SpriteMask mask = {0};
    assert_true(sprite_mask_begin(&mask, WIDTH, HEIGHT));
    clip_box(&mask, &frame, (PixelRect){400 - BORDER, -10, 800 + BORDER, 110}, 600);
    clip_box(&mask, &frame, (PixelRect){450, 10, 750, 90}, 600);
    assert_int_equal(frame.pixels, 0);
    clip_box(&mask, &frame, (PixelRect){350, 10, 830, 90}, 600);
    assert_int_equal(frame.pixels, (50 + 30) * 80);
    array_free(&mask.words);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_that_is_not_hidden_is_drawn_once),
        cmocka_unit_test(what_is_hidden_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
