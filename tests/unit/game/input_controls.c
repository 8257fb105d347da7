#include "game/input/button_names.h"
#include "game/input/controls.h"
#include "game/input/pads.h"

#include "unit.h"

static void press(Controls *controls, Button button) {
    controls_press(controls, button, bindings_default().intent[button]);
}

TEST(a_tap_between_ticks_counts_once) {
    Controls controls = {0};
    press(&controls, KEY_SPACE);
    press(&controls, 'D');
    controls_release(&controls, KEY_SPACE);
    controls_release(&controls, 'D');
    assert_true(input_equal(controls_take(&controls), (Input){1, true}));
    assert_true(input_equal(controls_take(&controls), (Input){0}));
    assert_true(input_equal(controls_take(&controls), (Input){0}));
}

TEST(a_quick_second_jump_is_seen_as_a_new_press) {
    Controls controls = {0};
    press(&controls, KEY_UP);
    assert_true(controls_take(&controls).jump);
    controls_release(&controls, KEY_UP);
    press(&controls, KEY_UP);
    assert_false(controls_take(&controls).jump);
    assert_true(controls_take(&controls).jump);
    assert_true(controls_take(&controls).jump);
}

TEST(the_newer_of_opposite_keys_wins_until_released) {
    Controls controls = {0};
    press(&controls, KEY_RIGHT);
    press(&controls, 'A');
    assert_int_equal(controls_take(&controls).move, -1);
    assert_int_equal(controls_take(&controls).move, -1);
    controls_release(&controls, 'A');
    assert_int_equal(controls_take(&controls).move, 1);
}

TEST(an_intent_lasts_while_any_of_its_buttons_is_held) {
    Controls controls = {0};
    press(&controls, KEY_RIGHT);
    press(&controls, PAD_RIGHT);
    controls_drop_taps(&controls);
    controls_release(&controls, KEY_RIGHT);
    assert_int_equal(controls_take(&controls).move, 1);
    controls_release(&controls, PAD_RIGHT);
    assert_int_equal(controls_take(&controls).move, 0);
}

TEST(an_intent_that_loses_its_key_gets_no_other) {
    Bindings bindings = bindings_default();
    assert_int_equal(bindings_assign(&bindings, INTENT_LEFT, 'R'), INTENT_RESTART);
    assert_int_equal(bindings.intent['R'], INTENT_LEFT);
    assert_int_equal(bindings.intent['A'], INTENT_NONE);
    assert_int_equal(bindings.intent[KEY_LEFT], INTENT_LEFT);
    assert_int_equal(bindings.intent[PAD_BACK], INTENT_RESTART);
}

TEST(fixed_buttons_cannot_be_bound) {
    const Button fixed[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_ESCAPE, KEY_F(2), PAD_START, PAD_LEFT};
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        assert_false(bindings_may_change(fixed[i]));
}

TEST(every_name_leads_back_to_its_button) {
    assert_int_equal(button_named("z"), 'Z');
    assert_int_equal(button_named("9"), '9');
    assert_int_equal(button_named("num-enter"), KEY_PAD_ENTER);
    assert_int_equal(button_named("PAD-BACK"), PAD_BACK);
    for (Button button = BUTTON_NONE; button < BUTTON_COUNT; button++)
        if (bindings_may_change(button))
            assert_int_equal(button_named(button_name(button).text), button);
}

static PadChanges push_stick(Pads *pads, float x, float y) {
    return pads_update(pads, (Pad[MAX_PADS]){[5] = {.present = true, .x = x, .y = y}});
}

TEST(stick_noise_presses_nothing_and_releases_nothing) {
    Pads pads = {0};
    assert_int_equal(push_stick(&pads, 0.25f, -0.4f).pressed, 0);
    assert_int_equal(push_stick(&pads, 0.46f, 0).pressed, pad_bit(PAD_RIGHT));
    assert_int_equal(push_stick(&pads, 0.4f, 0).released, 0);
    assert_int_equal(push_stick(&pads, 0.5f, 0).pressed, 0);
    assert_int_equal(push_stick(&pads, 0.1f, 0).released, pad_bit(PAD_RIGHT));
    assert_int_equal(push_stick(&pads, -0.47f, 0.88f).pressed, pad_bit(PAD_DOWN));
}

TEST(unplugging_releases_and_is_reported) {
    Pads pads = {0};
    Pad readings[MAX_PADS] = {[3] = {.present = true, .buttons = pad_bit(PAD_A)}};
    PadChanges plugged = pads_update(&pads, readings);
    assert_int_equal(plugged.pressed, pad_bit(PAD_A));
    assert_false(plugged.unplugged);
    readings[3].present = false;
    PadChanges unplugged = pads_update(&pads, readings);
    assert_int_equal(unplugged.released, pad_bit(PAD_A));
    assert_true(unplugged.unplugged);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_ticks_counts_once),
        cmocka_unit_test(a_quick_second_jump_is_seen_as_a_new_press),
        cmocka_unit_test(the_newer_of_opposite_keys_wins_until_released),
        cmocka_unit_test(an_intent_lasts_while_any_of_its_buttons_is_held),
        cmocka_unit_test(an_intent_that_loses_its_key_gets_no_other),
        cmocka_unit_test(fixed_buttons_cannot_be_bound),
        cmocka_unit_test(every_name_leads_back_to_its_button),
        cmocka_unit_test(stick_noise_presses_nothing_and_releases_nothing),
        cmocka_unit_test(unplugging_releases_and_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
