#include "engine/base/random.h"
#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"

#include "unit.h"

#include <string.h>

typedef struct {
    Menu menu;
    Settings settings;
    Records records;
    Run run;
    MenuFacts facts;
} Rig;

static const char *azerty(Button key) {
    return key == 'A' ? "q" : key == 'W' ? "z" : key == '2' ? "é" : NULL;
}

static void open_rig(Rig *rig, Screen screen) {
    *rig =
        (Rig){.settings = settings_default(), .run = run_start((Setup){MODE_ENDLESS, .seed = 5})};
    rig->facts = (MenuFacts){&rig->settings,         &rig->records,       &rig->run,
                             .daily_seed = 20270102, .chance = 987654321, .key_label = azerty};
    menu_show(&rig->menu, screen);
}

static MenuReply press(Rig *rig, Button button) {
    return menu_press(&rig->menu, &rig->facts, button);
}

static int find(Rig *rig, const char *label) {
    Page page = pages_build(&rig->menu, &rig->facts);
    int item = 0;
    while (item < page.item_count && strcmp(page.items[item].label, label) != 0)
        item++;
    assert_in_range(item, 0, page.item_count - 1);
    return item;
}

static MenuReply click(Rig *rig, const char *label, float along) {
    return menu_click(&rig->menu, &rig->facts, find(rig, label), along);
}

TEST(one_press_on_the_title_starts_a_journey) {
    const Button buttons[] = {KEY_ENTER, KEY_SPACE, PAD_A, PAD_START};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        Rig rig;
        open_rig(&rig, SCREEN_TITLE);
        MenuReply reply = press(&rig, buttons[i]);
        assert_int_equal(reply.command, COMMAND_PLAY);
        assert_int_equal(reply.course.mode, MODE_JOURNEY);
        assert_int_equal(reply.course.seed, 654321);
    }
}

TEST(settings_reach_the_next_course) {
    Rig rig;
    open_rig(&rig, SCREEN_TITLE);
    click(&rig, "Settings", 0);
    click(&rig, "Music", 0.26f);
    press(&rig, PAD_LEFT);
    assert_int_equal(rig.settings.value[SETTING_MUSIC], 15);
    click(&rig, "Accessibility", 0);
    click(&rig, "No deaths", 0);
    press(&rig, KEY_ESCAPE);
    press(&rig, PAD_B);
    Setup course = click(&rig, "Daily", 0).course;
    assert_true(course.no_deaths && !course.slow);
    assert_int_equal(course.seed, 20270102);
}

TEST(keys_are_bound_by_position_and_labelled_by_layout) {
    Rig rig;
    open_rig(&rig, SCREEN_CONTROLS);
    assert_string_equal(pages_build(&rig.menu, &rig.facts).items[0].value, "Left\tQ");
    click(&rig, "Jump", 0);
    press(&rig, '2');
    click(&rig, "Jump", 0);
    press(&rig, PAD_B);
    click(&rig, "Jump", 0);
    press(&rig, KEY_ESCAPE);
    assert_string_equal(pages_build(&rig.menu, &rig.facts).items[2].value, "Up\tÉ\tPad B");
    click(&rig, "Reset all", 0);
    assert_string_equal(pages_build(&rig.menu, &rig.facts).items[2].value, "Up\tSpace\tZ\tPad A");
}

TEST(a_typed_seed_stops_at_the_largest) {
    Rig rig;
    open_rig(&rig, SCREEN_TITLE);
    click(&rig, "Seed", 0);
    for (const char *c = "1844674407x3709551616599"; *c; c++)
        menu_type(&rig.menu, (uint32_t)*c);
    assert_true(press(&rig, KEY_ENTER).course.seed == UINT64_MAX);
    press(&rig, KEY_BACKSPACE);
    click(&rig, "0", 0);
    assert_true(click(&rig, "Play", 0).course.seed == UINT64_MAX - 5);
}

TEST(a_seed_is_found_in_what_people_paste) {
    const char *const texts[] = {"beholder --mode endless --seed 42", "Endless, seed 42",
                                 "I got 900 in `endless` on seed: 42, try 2 times",
                                 "?mode=endless&seed=42", " ENDLESS 42\r\n"};
    Rig rig;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        open_rig(&rig, SCREEN_TITLE);
        assert_true(menu_paste(&rig.menu, texts[i]));
        Setup course = press(&rig, KEY_ENTER).course;
        assert_true(course.mode == MODE_ENDLESS && course.seed == 42);
    }
    assert_false(menu_paste(&rig.menu, "1 or 2"));
    assert_false(menu_paste(&rig.menu, "seed 18446744073709551616"));
}

TEST(a_record_is_raced_with_its_own_assists) {
    Rig rig;
    open_rig(&rig, SCREEN_RECORDS);
    records_append(&rig.records, (Record){{MODE_ENDLESS, 9, .slow = true}, .score = 77});
    press(&rig, KEY_RIGHT);
    Item item = pages_build(&rig.menu, &rig.facts).items[find(&rig, "77")];
    assert_non_null(strstr(item.detail, "assists: slower"));
    Setup course = click(&rig, "77", 0).course;
    assert_true(course.mode == MODE_ENDLESS && course.seed == 9 && course.slow);
    records_free(&rig.records);
}

TEST(directions_reach_every_item_of_every_screen) {
    for (Screen screen = SCREEN_TITLE; screen <= SCREEN_CONTROLS; screen++) {
        Rig rig;
        open_rig(&rig, screen);
        unsigned seen = 0;
        for (uint64_t step = 0; step < 1000 && screen != SCREEN_AWAY; step++) {
            press(&rig, PAD_UP + random_bits(screen, step) % 4);
            seen |= 1u << pages_build(&rig.menu, &rig.facts).selected;
        }
        assert_int_equal(seen, (1u << pages_build(&rig.menu, &rig.facts).item_count) - 1);
    }
}

TEST(escape_leads_out_whatever_was_pressed_before) {
    const Button buttons[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, 'S', PAD_A, PAD_B};
    for (uint64_t seed = 0; seed < 100; seed++) {
        Rig rig;
        open_rig(&rig, SCREEN_PAUSE);
        for (uint64_t step = 0; step < 200; step++)
            press(&rig, buttons[random_bits(seed, step) % (sizeof buttons / sizeof *buttons)]);
        int presses = 1;
        while (press(&rig, KEY_ESCAPE).command != COMMAND_RESUME)
            assert_in_range(++presses, 1, MAX_MENU_DEPTH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_on_the_title_starts_a_journey),
        cmocka_unit_test(settings_reach_the_next_course),
        cmocka_unit_test(keys_are_bound_by_position_and_labelled_by_layout),
        cmocka_unit_test(a_typed_seed_stops_at_the_largest),
        cmocka_unit_test(a_seed_is_found_in_what_people_paste),
        cmocka_unit_test(a_record_is_raced_with_its_own_assists),
        cmocka_unit_test(directions_reach_every_item_of_every_screen),
        cmocka_unit_test(escape_leads_out_whatever_was_pressed_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
