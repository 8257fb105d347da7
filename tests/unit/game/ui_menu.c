#include "engine/base/random.h"
#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"
#include "game/ui/menu/wording.h"

#include "unit.h"

#include <string.h>

typedef struct {
    Menu menu;
    Settings settings;
    Records records;
    RecordList listed;
    Run run;
    MenuFacts facts;
} Rig;

static const char *azerty(Button key) {
    return key == 'A' ? "q" : key == 'W' ? "z" : key == '2' ? "é" : NULL;
}

static void open_rig(Rig *rig, Screen screen) {
    *rig =
        (Rig){.settings = settings_default(), .run = run_start((Setup){MODE_ENDLESS, .seed = 5})};
    rig->facts =
        (MenuFacts){&rig->settings,         &rig->records,       &rig->run,          &rig->listed,
                    .daily_seed = 20270102, .chance = 987654321, .key_label = azerty};
    menu_show(&rig->menu, screen);
}

static void close_rig(Rig *rig) {
    records_free(&rig->records);
    array_free(&rig->listed);
}

static Request press(Rig *rig, Button button) {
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

static Request click(Rig *rig, const char *label, float along) {
    return menu_click(&rig->menu, &rig->facts, find(rig, label), along);
}

TEST(one_press_on_the_title_starts_a_journey) {
    const Button buttons[] = {KEY_ENTER, KEY_SPACE, PAD_A, PAD_START};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        Rig rig;
        open_rig(&rig, SCREEN_TITLE);
        Request request = press(&rig, buttons[i]);
        assert_int_equal(request.command, COMMAND_PLAY_RANDOM);
        assert_int_equal(request.course.mode, MODE_JOURNEY);
        assert_int_equal(request.course.seed, 654321);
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
    record_list_fill(&rig.listed, &rig.records);
    press(&rig, KEY_RIGHT);
    Item item = pages_build(&rig.menu, &rig.facts).items[find(&rig, "77")];
    assert_non_null(strstr(item.detail, "assists: slower"));
    Setup course = click(&rig, "77", 0).course;
    assert_true(course.mode == MODE_ENDLESS && course.seed == 9 && course.slow);
    close_rig(&rig);
}

static void add_records(Rig *rig, Mode mode, int count) {
    for (int i = 1; i <= count; i++)
        records_append(&rig->records, (Record){{mode, 20270000 + i}, .score = 100 - i});
    record_list_fill(&rig->listed, &rig->records);
    rig->menu.mode = mode;
}

TEST(every_record_is_on_some_page) {
    Rig rig;
    open_rig(&rig, SCREEN_RECORDS);
    add_records(&rig, MODE_CLASSIC, 3);
    add_records(&rig, MODE_ENDLESS, 20);
    int score = 99;
    for (int turns = 0; turns < 4; turns++) {
        Page page = pages_build(&rig.menu, &rig.facts);
        for (int i = 0; i < page.item_count; i++)
            if (page.items[i].kind == ITEM_RECORD)
                assert_int_equal(strtol(page.items[i].label, NULL, 10), score--);
        click(&rig, "Page", 1);
    }
    assert_int_equal(score, 79);
    assert_int_equal(click(&rig, "99", 0).command, COMMAND_RACE);
    close_rig(&rig);
}

TEST(the_latest_daily_is_first_however_low_its_score) {
    Rig rig;
    open_rig(&rig, SCREEN_RECORDS);
    add_records(&rig, MODE_DAILY, 20);
    assert_int_equal(find(&rig, "80"), 2);
    close_rig(&rig);
}

TEST(a_record_without_its_ghost_is_marked) {
    Rig rig;
    open_rig(&rig, SCREEN_RECORDS);
    add_records(&rig, MODE_ENDLESS, 1);
    rig.listed.items[0].storage = RECORD_NO_GHOST;
    Item item = pages_build(&rig.menu, &rig.facts).items[find(&rig, "99")];
    assert_non_null(strstr(item.value, "no ghost"));
    close_rig(&rig);
}

TEST(a_record_is_deleted_only_after_a_yes) {
    Rig rig;
    open_rig(&rig, SCREEN_RECORDS);
    add_records(&rig, MODE_ENDLESS, 3);
    click(&rig, "Delete", 0);
    assert_int_equal(click(&rig, "98", 0).command, COMMAND_NONE);
    assert_int_equal(press(&rig, KEY_ENTER).command, COMMAND_NONE);
    click(&rig, "Delete", 0);
    click(&rig, "98", 0);
    Request request = click(&rig, "Delete", 0);
    assert_true(request.command == COMMAND_DELETE_RECORD && request.course.seed == 20270002);
    assert_int_equal(click(&rig, "99", 0).command, COMMAND_RACE);
    close_rig(&rig);
}

TEST(past_a_checkpoint_giving_up_asks_first) {
    const char *const labels[] = {"Restart", "New course"};
    for (int i = 0; i < 2; i++) {
        Rig rig;
        open_rig(&rig, SCREEN_PAUSE);
        rig.run = run_start((Setup){MODE_JOURNEY, .seed = 5});
        assert_true(click(&rig, labels[i], 0).gives_up);
        rig.run.state.checkpoint = 30;
        assert_int_equal(click(&rig, labels[i], 0).command, COMMAND_NONE);
        assert_int_equal(press(&rig, KEY_ENTER).command, COMMAND_NONE);
        click(&rig, labels[i], 0);
        assert_true(click(&rig, labels[i], 0).gives_up);
    }
}

TEST(leaving_asks_only_if_the_run_could_not_be_saved) {
    Rig rig;
    open_rig(&rig, SCREEN_PAUSE);
    rig.run.state.furthest_block = 100;
    assert_int_equal(click(&rig, "Title", 0).command, COMMAND_TITLE);
    rig.facts.run_unsaved = true;
    assert_int_equal(click(&rig, "Title", 0).command, COMMAND_NONE);
    assert_int_equal(click(&rig, "Leave", 0).command, COMMAND_TITLE);

    rig.run = run_start((Setup){MODE_JOURNEY, .seed = 5});
    rig.run.state.checkpoint = 30;
    const struct {
        Screen screen;
        const char *label;
    } other_runs[] = {{SCREEN_STAGES, "1"}, {SCREEN_SEED, "Play"}};
    for (size_t i = 0; i < sizeof other_runs / sizeof *other_runs; i++) {
        menu_show(&rig.menu, SCREEN_PAUSE);
        menu_open(&rig.menu, other_runs[i].screen);
        assert_int_equal(click(&rig, other_runs[i].label, 0).command, COMMAND_NONE);
        Request request = click(&rig, "Leave", 0);
        assert_true(request.course.mode == MODE_JOURNEY && !request.gives_up);
    }
}

TEST(after_midnight_enter_plays_the_new_daily) {
    Rig rig;
    open_rig(&rig, SCREEN_RESULTS);
    rig.run = run_start((Setup){MODE_DAILY, .seed = rig.facts.daily_seed});
    assert_int_equal(press(&rig, KEY_ENTER).command, COMMAND_RESTART);
    rig.facts.daily_seed++;
    assert_int_equal(press(&rig, KEY_ENTER).course.seed, 20270103);
}

TEST(a_browser_is_not_told_of_a_key_to_quit) {
    Rig rig;
    open_rig(&rig, SCREEN_CONTROLS);
    assert_non_null(strstr(pages_build(&rig.menu, &rig.facts).subtitle, "Ctrl+Q"));
    rig.facts.in_browser = true;
    assert_null(strstr(pages_build(&rig.menu, &rig.facts).subtitle, "Ctrl+Q"));
}

TEST(directions_reach_every_item_of_every_screen) {
    for (Screen screen = SCREEN_TITLE; screen < SCREEN_COUNT; screen++) {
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

TEST(a_pasted_stage_is_played_alone) {
    const struct {
        const char *text;
        int stage;
    } cases[] = {{"beholder --stage 3 --seed 42", 3},
                 {"https://example.org/?stage=3&seed=42", 3},
                 {"Stage 3, seed 42", 3},
                 {"Journey, seed 42, stage 3", 0}};
    Rig rig;
    open_rig(&rig, SCREEN_TITLE);
    rig.menu.mode = MODE_ENDLESS;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(menu_paste(&rig.menu, cases[i].text));
        Setup course = press(&rig, KEY_ENTER).course;
        assert_true(course.mode == MODE_JOURNEY && course.seed == 42);
        assert_int_equal(course.practice_stage, cases[i].stage);
    }
    menu_paste(&rig.menu, cases[0].text);
    assert_string_equal(pages_build(&rig.menu, &rig.facts).items[0].value, "Stage 3");
    click(&rig, "Mode", 1);
    assert_int_equal(click(&rig, "Play", 0).course.practice_stage, 0);
}

TEST(the_clock_rounds_as_the_solver_and_the_splits_do) {
    Setup setup = {MODE_JOURNEY};
    for (int pace = 0; pace < 2; pace++, setup.slow = true) {
        int rate = rules_for(setup).ticks_per_second;
        for (int ticks = 0; ticks < 2 * rate; ticks++) {
            char expected[16];
            snprintf(expected, sizeof expected, "0:%05.2f", (double)ticks / rate);
            assert_string_equal(wording_exact_time(setup, ticks).text, expected);
        }
    }
}

#define NINE "éééééééé "

TEST(a_long_name_is_cut_short_on_the_title) {
    Rig rig;
    open_rig(&rig, SCREEN_TITLE);
    Setup last = setup_for_course(&(Course){.name = NINE NINE NINE NINE NINE});
    rig.facts.last_course = &last;
    Page page = pages_build(&rig.menu, &rig.facts);
    assert_string_equal(page.items[find(&rig, "Again")].value, NINE NINE NINE NINE "...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_on_the_title_starts_a_journey),
        cmocka_unit_test(settings_reach_the_next_course),
        cmocka_unit_test(keys_are_bound_by_position_and_labelled_by_layout),
        cmocka_unit_test(a_typed_seed_stops_at_the_largest),
        cmocka_unit_test(a_seed_is_found_in_what_people_paste),
        cmocka_unit_test(a_record_is_raced_with_its_own_assists),
        cmocka_unit_test(every_record_is_on_some_page),
        cmocka_unit_test(the_latest_daily_is_first_however_low_its_score),
        cmocka_unit_test(a_record_without_its_ghost_is_marked),
        cmocka_unit_test(a_record_is_deleted_only_after_a_yes),
        cmocka_unit_test(past_a_checkpoint_giving_up_asks_first),
        cmocka_unit_test(leaving_asks_only_if_the_run_could_not_be_saved),
        cmocka_unit_test(after_midnight_enter_plays_the_new_daily),
        cmocka_unit_test(a_browser_is_not_told_of_a_key_to_quit),
        cmocka_unit_test(directions_reach_every_item_of_every_screen),
        cmocka_unit_test(escape_leads_out_whatever_was_pressed_before),
        cmocka_unit_test(a_pasted_stage_is_played_alone),
        cmocka_unit_test(the_clock_rounds_as_the_solver_and_the_splits_do),
        cmocka_unit_test(a_long_name_is_cut_short_on_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
