#include "game/ui/menu/pages.h"
#include "game/ui/widgets/menu_layout.h"
#include "game/ui/widgets/menu_view.h"

#include "unit.h"

static const char *no_label(Button key) {
    (void)key;
    return NULL;
}

// With as much on it as the screen can have.
static Page fullest(Screen screen) {
    Settings settings = settings_default();
    Run run = run_start((Setup){MODE_JOURNEY, UINT64_MAX, true, true});
    Record rows[ROWS_PER_PAGE + 1];
    UnfinishedRun unfinished[ROWS_PER_PAGE + 1];
    for (int i = 0; i <= ROWS_PER_PAGE; i++) {
        rows[i] = (Record){.setup = run.setup, .medal = MEDAL_GOLD};
        unfinished[i] = (UnfinishedRun){.run = run};
    }
    Records records = {.items = rows, .count = ROWS_PER_PAGE + 1};
    RecordList listed = {.items = rows, .count = ROWS_PER_PAGE + 1};
    Menu menu;
    menu_show(&menu, screen);
    MenuFacts facts = {&settings,
                       &records,
                       &run,
                       &listed,
                       unfinished,
                       ROWS_PER_PAGE + 1,
                       .new_best = true,
                       .key_label = no_label};
    facts.last_course = &run.setup;
    Page page = pages_build(&menu, &facts);
    if (screen == SCREEN_RESULTS)
        page.table = (Table){.row_count = 2 + MAX_GHOSTS, .column_count = MAX_TABLE_COLUMNS};
    return page;
}

TEST(every_item_is_in_the_window_and_takes_its_own_clicks) {
    const int sizes[][2] = {{1920, 1080}, {1024, 768}, {3440, 1440}, {540, 1170}, {800, 150}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        for (Screen screen = SCREEN_TITLE; screen < SCREEN_COUNT; screen++) {
            Page page = fullest(screen);
            MenuLayout at = menu_layout(&page, sizes[i][0], sizes[i][1], 0);
            for (int item = 0; item < page.item_count; item++) {
                Rect units = at.items[item];
                Rect pixels = {at.x + units.left * at.scale, at.y + units.top * at.scale,
                               at.x + units.right * at.scale, at.y + units.bottom * at.scale};
                assert_true(pixels.left > 0 && pixels.right < sizes[i][0]);
                assert_true(pixels.top > 0 && pixels.bottom < sizes[i][1]);
                assert_int_equal(menu_item_at(&at, pixels.left + 1, pixels.top + 1), item);
                assert_int_equal(menu_item_at(&at, pixels.right - 1, pixels.bottom - 1), item);
            }
        }
    }
}

TEST(in_the_originals_strip_items_are_still_large_enough_to_read) {
    for (Screen screen = SCREEN_TITLE; screen < SCREEN_COUNT; screen++) {
        Page page = fullest(screen);
        MenuLayout at = menu_layout(&page, 800, 150, 0);
        for (int item = 0; item < page.item_count; item++)
            assert_true((at.items[item].bottom - at.items[item].top) * at.scale >= 20);
    }
}

// Two sides of a phone, whole and within its safe area and toolbars; a small phone; a tablet.
TEST(on_a_touch_screen_items_are_44_css_pixels_and_text_is_14) {
    const int sizes[][2] = {{844, 390}, {390, 844}, {750, 340},  {390, 664},
                            {360, 640}, {640, 360}, {1024, 700}, {820, 1180}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        for (Screen screen = SCREEN_TITLE; screen < SCREEN_COUNT; screen++) {
            Page page = fullest(screen);
            MenuLayout at = menu_layout(&page, 3 * sizes[i][0], 3 * sizes[i][1], 3);
            float unit = at.scale / 3;
            if (at.min_text < 3 * 13.99f)
                fail_msg("%s at %dx%d has text of %.1f", page.title, sizes[i][0], sizes[i][1],
                         at.min_text / 3);
            for (int item = 0; item < page.item_count; item++) {
                Rect box = at.items[item];
                assert_true((box.right - box.left) * unit >= 44 &&
                            (box.bottom - box.top) * unit >= 44);
                assert_true(at.x / 3 + box.left * unit > 0 &&
                            at.x / 3 + box.right * unit < sizes[i][0]);
                assert_true(at.y / 3 + box.top * unit > 0 &&
                            at.y / 3 + box.bottom * unit < sizes[i][1]);
                assert_int_equal(menu_item_at(&at, at.x + box.right * at.scale - 1,
                                              at.y + box.bottom * at.scale - 1),
                                 item);
            }
        }
    }
}

TEST(a_menu_takes_two_batches_and_comes_to_rest) {
    DrawList list = {0};
    for (Screen screen = SCREEN_PAUSE; screen < SCREEN_COUNT; screen++) {
        Page page = fullest(screen);
        MenuView view = {0}, calm = {0};
        draw_list_begin(&list, 1280, 720);
        bool moving = menu_view_draw(&view, &list, &page, (Style){0}, 100);
        assert_in_range(list.batches.count, 1, 2);
        assert_int_equal(moving, screen != SCREEN_AWAY);
        assert_false(menu_view_draw(&view, &list, &page, (Style){0}, 100 + ART_CONFETTI_SECONDS));
        assert_false(menu_view_draw(&calm, &list, &page, (Style){.reduced_motion = true}, 100));
    }
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_is_in_the_window_and_takes_its_own_clicks),
        cmocka_unit_test(in_the_originals_strip_items_are_still_large_enough_to_read),
        cmocka_unit_test(on_a_touch_screen_items_are_44_css_pixels_and_text_is_14),
        cmocka_unit_test(a_menu_takes_two_batches_and_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
