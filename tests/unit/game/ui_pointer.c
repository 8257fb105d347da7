#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"
#include "game/ui/menu/press_guard.h"
#include "game/ui/widgets/menu_pointer.h"

#include "unit.h"

#include <string.h>

enum { WIDTH = 2532, HEIGHT = 1170, PIXEL_RATIO = 3 };

typedef struct {
    Menu menu;
    MenuPointer pointer;
    Settings settings;
    Records records;
    RecordList listed;
    Run run;
    MenuFacts facts;
} Rig;

static const char *no_label(Button key) {
    (void)key;
    return NULL;
}

static void open_rig(Rig *rig, Screen screen) {
    *rig =
        (Rig){.settings = settings_default(), .run = run_start((Setup){MODE_ENDLESS, .seed = 5})};
    rig->facts = (MenuFacts){
        &rig->settings,       &rig->records, &rig->run, &rig->listed, .habits.device = DEVICE_TOUCH,
        .key_label = no_label};
    menu_show(&rig->menu, screen);
}

// In pixels.
static Rect place_of(Rig *rig, const char *label, int width, int height) {
    Page page = pages_build(&rig->menu, &rig->facts);
    MenuLayout at = menu_layout(&page, width, height, PIXEL_RATIO);
    int item = 0;
    while (item < page.item_count && strcmp(page.items[item].label, label) != 0)
        item++;
    assert_in_range(item, 0, page.item_count - 1);
    Rect units = at.items[item];
    return (Rect){at.x + units.left * at.scale, at.y + units.top * at.scale,
                  at.x + units.right * at.scale, at.y + units.bottom * at.scale};
}

// `across` is a share of the item's whole width.
static Request touch(Rig *rig, PointerPhase phase, const char *label, float across) {
    Page page = pages_build(&rig->menu, &rig->facts);
    MenuLayout layout = menu_layout(&page, WIDTH, HEIGHT, PIXEL_RATIO);
    Rect place = place_of(rig, label, WIDTH, HEIGHT);
    PointerEvent event = {phase, place.left + across * (place.right - place.left), place.top + 9};
    return menu_pointer_take(&rig->pointer, &rig->menu, &rig->facts, &layout, event);
}

static Request tap(Rig *rig, const char *label, float across) {
    assert_int_equal(touch(rig, POINTER_DOWN, label, across).command, COMMAND_NONE);
    return touch(rig, POINTER_UP, label, across);
}

TEST(a_button_acts_only_when_pressed_and_let_go_on_one_screen) {
    Rig rig;
    open_rig(&rig, SCREEN_PAUSE);
    assert_int_equal(tap(&rig, "Quit", 0.5f).command, COMMAND_QUIT);
    assert_int_equal(touch(&rig, POINTER_UP, "Quit", 0.5f).command, COMMAND_NONE);
    touch(&rig, POINTER_DOWN, "Title", 0.5f);
    assert_int_equal(touch(&rig, POINTER_UP, "Quit", 0.5f).command, COMMAND_NONE);
    touch(&rig, POINTER_DOWN, "Resume", 0.5f);
    menu_show(&rig.menu, SCREEN_RESULTS);
    assert_int_equal(touch(&rig, POINTER_UP, "Again", 0.5f).command, COMMAND_NONE);
}

TEST(a_slider_follows_its_track_and_not_its_label) {
    Rig rig;
    open_rig(&rig, SCREEN_SETTINGS);
    tap(&rig, "Music", 0.1f);
    assert_int_equal(rig.settings.value[SETTING_MUSIC], settings_default().value[SETTING_MUSIC]);
    touch(&rig, POINTER_DOWN, "Music", 0.99f);
    assert_int_equal(rig.settings.value[SETTING_MUSIC], MAX_VOLUME);
    touch(&rig, POINTER_MOVE, "Effects", 0.1f);
    touch(&rig, POINTER_UP, "Effects", 0.1f);
    assert_int_equal(rig.settings.value[SETTING_MUSIC], 0);
    assert_int_equal(rig.settings.value[SETTING_EFFECTS],
                     settings_default().value[SETTING_EFFECTS]);
}

TEST(a_tap_anywhere_calls_off_a_binding) {
    Rig rig;
    open_rig(&rig, SCREEN_CONTROLS);
    tap(&rig, "Jump", 0.5f);
    assert_int_equal(rig.menu.listening, INTENT_JUMP);
    tap(&rig, "Jump", -9);
    assert_int_equal(rig.menu.listening, INTENT_NONE);
    Bindings unchanged = bindings_default();
    assert_memory_equal(&rig.settings.bindings, &unchanged, sizeof unchanged);
}

static void assert_stays_while_turning(Rig *rig, const char *choice, int width, int height) {
    Rect arrow = place_of(rig, choice, width, height), back = place_of(rig, "Back", width, height);
    for (int turn = 0; turn < 6; turn++) {
        assert_int_equal(tap(rig, choice, 0.95f).cue, MENU_CUE_MOVE);
        assert_float_equal(place_of(rig, choice, width, height).top, arrow.top, 0.1);
        assert_float_equal(place_of(rig, "Back", width, height).top, back.top, 0.1);
    }
}

TEST(no_choice_moves_its_panel) {
    const int sizes[][2] = {{WIDTH, HEIGHT}, {HEIGHT, WIDTH}, {4096, 3072}};
    Record rows[ROWS_PER_PAGE + 2];
    for (int i = 0; i < ROWS_PER_PAGE + 2; i++)
        rows[i] = (Record){.setup = {MODE_JOURNEY, (uint64_t)i}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        Rig rig;
        open_rig(&rig, SCREEN_RECORDS);
        rig.listed = (RecordList){.items = rows, .count = ROWS_PER_PAGE + 2};
        assert_stays_while_turning(&rig, "Page", sizes[i][0], sizes[i][1]);
        assert_stays_while_turning(&rig, "Mode", sizes[i][0], sizes[i][1]);
        menu_show(&rig.menu, SCREEN_SETTINGS);
        assert_stays_while_turning(&rig, "View", sizes[i][0], sizes[i][1]);
    }
}

TEST(the_results_wait_for_the_jumping_to_stop) {
    PressGuard guard = {0};
    press_guard_follow(&guard, SCREEN_RESULTS, 10);
    for (int i = 1; i <= 10; i++)
        assert_true(i % 2 ? press_guard_blocks_move(&guard, 10 + 0.3 * i)
                          : press_guard_blocks_tap(&guard, (Tap){(float)i, 0, 10 + 0.3 * i}));
    assert_false(press_guard_blocks_tap(&guard, (Tap){1, 1, 14}));
    assert_false(press_guard_blocks_move(&guard, 14.1));
}

TEST(a_second_tap_is_dropped_only_if_it_is_soon_and_near_and_the_screen_has_changed) {
    const struct {
        Screen screen;
        Tap second;
        bool blocked;
    } cases[] = {{SCREEN_PAUSE, {0.52f, 0.5f, 10.2}, true},
                 {SCREEN_SETTINGS, {0.52f, 0.5f, 10.2}, false},
                 {SCREEN_PAUSE, {0.8f, 0.5f, 10.2}, false},
                 {SCREEN_PAUSE, {0.52f, 0.5f, 10.6}, false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        PressGuard guard = {0};
        press_guard_follow(&guard, SCREEN_SETTINGS, 1);
        assert_false(press_guard_blocks_tap(&guard, (Tap){0.5f, 0.5f, 10}));
        press_guard_follow(&guard, cases[i].screen, 10.1);
        assert_int_equal(press_guard_blocks_tap(&guard, cases[i].second), cases[i].blocked);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_acts_only_when_pressed_and_let_go_on_one_screen),
        cmocka_unit_test(a_slider_follows_its_track_and_not_its_label),
        cmocka_unit_test(a_tap_anywhere_calls_off_a_binding),
        cmocka_unit_test(no_choice_moves_its_panel),
        cmocka_unit_test(the_results_wait_for_the_jumping_to_stop),
        cmocka_unit_test(
            a_second_tap_is_dropped_only_if_it_is_soon_and_near_and_the_screen_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
