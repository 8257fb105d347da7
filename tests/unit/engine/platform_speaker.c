// The speaker where no thread can be started, as in a browser, on OpenAL Soft's null device.
#include "engine/platform/clock.h"
#include "engine/platform/speaker.h"
#include "unit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { RATE = 48000 };

// Hidden, so that it takes the library's place in this program but not in OpenAL.
__attribute__((visibility("hidden"))) int refuse_thread(void) __asm__("pthread_create");
int refuse_thread(void) {
    return EAGAIN;
}

static void count_frames(void *total, int16_t *samples, int frames) {
    memset(samples, 0, 2 * sizeof *samples * frames);
    *(int *)total += frames;
}

TEST(without_threads_each_check_feeds_the_device) {
    int total = 0;
    Error error;
    Speaker *speaker = speaker_create(RATE, count_frames, &total);
    assert_int_equal(total, 0);
    assert_true(speaker_check(speaker, &error));
    clock_sleep(0.1);
    assert_int_equal(total, QUEUE_BUFFERS_USUAL * QUEUE_BUFFER_FRAMES);

    for (int frame = 0; frame < 3000 && total < RATE / 2; frame++) {
        assert_true(speaker_check(speaker, &error));
        clock_sleep(1.0 / 60);
    }
    assert_true(total >= RATE / 2);
    speaker_destroy(speaker);
}

int main(void) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_threads_each_check_feeds_the_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
