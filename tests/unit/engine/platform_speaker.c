// The speaker, on the driver that has no device.
#include "engine/platform/clock.h"
#include "engine/platform/speaker.h"
#include "unit.h"

#include <stdatomic.h>
#include <string.h>

enum { RATE = 48000, MAX_CHECKS = 6000 };

static void count_frames(void *total, int16_t *samples, int frames) {
    memset(samples, 0, 2 * sizeof *samples * frames);
    *(atomic_int *)total += frames;
}

static Speaker *create(const char *driver, atomic_int *total) {
    return speaker_create(
        (SoundOptions){.rate = RATE, .fill = count_frames, .context = total, .driver = driver});
}

TEST(it_plays_from_the_first_check_until_it_is_destroyed) {
    atomic_int total = 0;
    Error error;
    Speaker *speaker = create("null", &total);
    clock_sleep(0.05);
    assert_int_equal(total, 0);
    for (int i = 0; i < MAX_CHECKS && total < RATE / 10; i++, clock_sleep(0.01))
        assert_true(speaker_check(speaker, &error));
    assert_true(total >= RATE / 10);
    speaker_destroy(speaker);
    int last = total;
    clock_sleep(0.05);
    assert_int_equal(total, last);
}

TEST(an_unknown_driver_is_named) {
    atomic_int total = 0;
    Error error = {0};
    Speaker *speaker = create("gramophone", &total);
    for (int i = 0; i < MAX_CHECKS && speaker_check(speaker, &error); i++)
        clock_sleep(0.01);
    assert_string_equal(error.text, "there is no sound driver named 'gramophone'");
    speaker_destroy(speaker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_from_the_first_check_until_it_is_destroyed),
        cmocka_unit_test(an_unknown_driver_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
