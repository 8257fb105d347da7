#include "engine/base/random.h"
#include "game/save/settings_entry.h"
#include "game/save/settings_text.h"
#include "game/save/view.h"

#include "fixture.h"
#include "unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *german_label(Button key) {
    return key == ';' ? "ö" : key == '\\' ? "#" : key == 'Y' ? "z" : NULL;
}

static Settings parse(const char *text, SettingsVerdict verdict, const char *message) {
    Settings settings;
    Error error;
    assert_int_equal(settings_parse("s.ini", text, &settings, german_label, &error), verdict);
    assert_string_equal(error.text, message);
    return settings;
}

TEST(a_file_of_version_1_still_opens) {
    char *text = fixture_read("settings-1.ini");
    Settings settings = parse(text, SETTINGS_SOUND, "");
    const uint8_t values[SETTING_COUNT] = {30, 60, VIEW_DIORAMA, 0, 1, 1, 0, 1, 1, 1, 1};
    assert_memory_equal(settings.value, values, sizeof values);
    assert_string_equal(settings.theme.text, DEFAULT_THEME);
    const uint8_t *intent = settings.bindings.intent;
    assert_int_equal(intent[';'], INTENT_RIGHT);
    assert_int_equal(intent['A'], INTENT_RESTART);
    assert_int_equal(intent[KEY_LEFT_SHIFT], INTENT_JUMP);
    assert_int_equal(intent[PAD_X], INTENT_JUMP);
    assert_int_equal(intent['W'] | intent['P'] | intent['R'] | intent[PAD_A], INTENT_NONE);
    assert_int_equal(intent[KEY_ESCAPE], INTENT_PAUSE);
    free(text);
}

TEST(it_reads_what_people_type) {
    Settings settings = parse("[Sound]\r\n  MUSIC=35 % # quieter\r\n\r\n\tEffects : '5'\r"
                              "Reduced Motion = Yes ; please\nhigh_contrast = TRUE\n"
                              "view = \"Original\"\njump =\xc2\xa0z x, Up",
                              SETTINGS_SOUND, "");
    assert_int_equal(settings.value[SETTING_MUSIC], 35);
    assert_int_equal(settings.value[SETTING_EFFECTS], 5);
    assert_true(settings.value[SETTING_REDUCED_MOTION] && settings.value[SETTING_HIGH_CONTRAST]);
    assert_int_equal(settings.value[SETTING_VIEW], VIEW_ORIGINAL);
    const uint8_t *intent = settings.bindings.intent;
    assert_true(intent['Z'] == INTENT_JUMP && intent['X'] == INTENT_JUMP);
    assert_int_equal(intent[KEY_SPACE], INTENT_NONE);
    assert_int_equal(intent[PAD_A], INTENT_JUMP);
}

TEST(it_reads_quotes_and_names_as_the_game_shows_them) {
    char *text = fixture_read("settings-typed.ini");
    Settings settings = parse(text, SETTINGS_SOUND, "");
    free(text);
    const uint8_t *intent = settings.bindings.intent;
    assert_int_equal(settings.value[SETTING_VIEW], VIEW_DIORAMA);
    assert_true(intent['Z'] == INTENT_JUMP && intent['X'] == INTENT_JUMP);
    assert_true(intent[KEY_ESCAPE] == INTENT_PAUSE && intent['P'] == INTENT_PAUSE);
    assert_true(intent[KEY_LEFT_SHIFT] == INTENT_RESTART && intent['R'] == INTENT_NONE);
}

// `expected` is the list as the game would write it.
static void check_list(const char *typed, const char *expected) {
    char line[128];
    snprintf(line, sizeof line, "jump = %s\r\n", typed);
    Settings settings = parse(line, SETTINGS_SOUND, "");
    int jump = 0;
    while (strcmp(entry_name(jump), "jump") != 0)
        jump++;
    assert_string_equal(entry_format(jump, &settings).text, expected);
}

TEST(a_list_may_be_typed_in_many_ways) {
    static const char *const LISTS[][2] = {
        {"Up, W or Space", "Space, W, Pad-A"},
        {"\"Z, X\"", "X, Z, Pad-A"},
        {"‘Z’ and ‘Page Up’", "Z, Page-Up, Pad-A"},
        {"[\"Z\", \"Left Shift\"] # mine", "Z, Left-Shift, Pad-A"},
        {"Left Shift Z Pad B", "Z, Left-Shift, Pad-B"},
        {"u p", "P, U, Pad-A"},
        {"Shift", "Left-Shift, Right-Shift, Pad-A"},
        {"L Shift, Return, Space bar", "Space, Enter, Left-Shift, Pad-A"},
        {"Numpad 0, KP_Enter, Num +, Keypad -", "Num-0, Num-Minus, Num-Plus, Num-Enter, Pad-A"},
        {"ArrowUp, ↑, Up arrow, KeyZ, Right click", "Z, Pad-A"},
        {"PgDn, Del, Gamepad X, RB", "Delete, Page-Down, Pad-X, Pad-RB"},
        {"Left–Shift", "Left-Shift, Pad-A"},
        {"Z, ;", "Semicolon, Z, Pad-A"},
        {"Z ; X", "Z, Pad-A"},
        {"Z,, X,", "X, Z, Pad-A"},
        {"Z, ,", "Comma, Z, Pad-A"},
        {"\",\", “;” ; both", "Comma, Semicolon, Pad-A"},
        {"[, ]", "Left-Bracket, Right-Bracket, Pad-A"},
        {"Ö, \"#\", Z", "Semicolon, Z, Backslash, Pad-A"},
        {"Z, no-pad", "Z, no-pad"},
        {"None", "none"},
    };
    for (size_t i = 0; i < sizeof LISTS / sizeof *LISTS; i++)
        check_list(LISTS[i][0], LISTS[i][1]);
}

// The menus show a name with spaces, or else the character on the key.
TEST(every_button_is_read_as_the_menus_show_it) {
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        ButtonName name = button_name(button), spaced = name;
        if (!name.text[0]) continue;
        for (char *c = spaced.text; (c = strchr(c, '-'));)
            *c = ' ';
        char expected[32], character[] = {(char)button, '\0'};
        snprintf(expected, sizeof expected, button_on_pad(button) ? "Space, W, %s" : "%s, Pad-A",
                 name.text);
        check_list(spaced.text, expected);
        if (button > ' ' && button < 0x7f) check_list(character, expected);
    }
}

TEST(a_key_that_cannot_be_bound_is_told_from_an_unknown_one) {
    Settings settings = parse("jump = Z, Esc\njump = Left Ctrl\njump = Z, Spcae\n", SETTINGS_FLAWED,
                              "s.ini:1: jump cannot have a key or button that is always for pause\n"
                              "s.ini:2: jump cannot have Ctrl, Alt, Caps Lock, an F key, the left "
                              "mouse button or a pad's directions\n"
                              "s.ini:3: jump has no key or button named 'spcae'");
    assert_int_equal(settings.bindings.intent['Z'], INTENT_NONE);
}

TEST(each_mistake_names_its_line_and_leaves_the_rest) {
    Settings settings = parse("music = 0.5\nmute = on\nwhat\ncolour = red\nleft = J\njump = K, J\n",
                              SETTINGS_FLAWED,
                              "s.ini:1: music is a whole number from 0 to 100, not '0.5'\n"
                              "s.ini:3: expected 'name = value' in under 197 bytes\n"
                              "s.ini:4: no setting is named 'colour'\n"
                              "s.ini:6: jump cannot have J, which is already the key for left");
    assert_int_equal(settings.value[SETTING_MUSIC], settings_default().value[SETTING_MUSIC]);
    assert_true(settings.value[SETTING_MUTE]);
    assert_int_equal(settings.bindings.intent['J'], INTENT_LEFT);
    assert_int_equal(settings.bindings.intent['K'], INTENT_NONE);
}

TEST(a_newer_file_is_used_as_far_as_it_is_understood) {
    Settings settings = parse("shiny = on\nmute = on\nversion = 2\n", SETTINGS_NEWER,
                              "s.ini: is from a newer Beholder, so changes will not be saved");
    assert_true(settings.value[SETTING_MUTE]);
}

TEST(saving_touches_only_what_changed) {
    Settings before = settings_default(), after = before;
    after.value[SETTING_MUSIC] = 10;
    after.value[SETTING_SLOW] = true;
    char *text = settings_rewrite("# mine\r\nMusic=80  # hush\r\nmute = maybe", &before, &after);
    assert_string_equal(text, "# mine\r\nmusic = 10  # hush\r\nmute = maybe\r\nslow = on\r\n");
    free(text);
}

TEST(any_series_of_changes_reads_back) {
    Settings before = settings_default();
    char *text = calloc(1, 1);
    for (uint64_t round = 0; round < 300; round++) {
        uint64_t bits = random_bits(7, round);
        Settings after = before;
        if (bits % SETTING_COUNT == SETTING_THEME)
            after.theme = theme_name(bits & 256 ? "my thème 2" : DEFAULT_THEME);
        else
            settings_nudge(&after, bits % SETTING_COUNT, bits & 256 ? 1 : -1);
        Button key = 'A' + (bits >> 16) % 26;
        if (round % 3 == 0) key = PAD_A + (bits >> 16) % 4;
        bindings_assign(&after.bindings, 1 + (bits >> 32) % (INTENT_COUNT - 1), key);
        if (round % 50 == 49) after.bindings = bindings_default();
        char *next = settings_rewrite(text, &before, &after);
        free(text);
        text = next;
        before = parse(text, SETTINGS_SOUND, "");
        assert_memory_equal(&before, &after, sizeof after);
    }
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_still_opens),
        cmocka_unit_test(it_reads_what_people_type),
        cmocka_unit_test(it_reads_quotes_and_names_as_the_game_shows_them),
        cmocka_unit_test(a_list_may_be_typed_in_many_ways),
        cmocka_unit_test(every_button_is_read_as_the_menus_show_it),
        cmocka_unit_test(a_key_that_cannot_be_bound_is_told_from_an_unknown_one),
        cmocka_unit_test(each_mistake_names_its_line_and_leaves_the_rest),
        cmocka_unit_test(a_newer_file_is_used_as_far_as_it_is_understood),
        cmocka_unit_test(saving_touches_only_what_changed),
        cmocka_unit_test(any_series_of_changes_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
