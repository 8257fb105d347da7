// The queue, through OpenAL Soft's real mixer. A loopback device mixes only when asked, so here
// time is exact.
#define AL_ALEXT_PROTOTYPES
#include "engine/platform/sound_queue.h"
#include "unit.h"

#include <AL/alext.h>
#include <math.h>

enum { RATE = 48000, MILLISECOND = RATE / 1000, PERIOD = 1024, LONGEST_MIX = RATE / 10 };

typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    SoundQueue queue;
    int16_t left; // the steady level that is being played
} Rig;

static void fill(void *context, int16_t *samples, int frames) {
    for (int i = 0; i < 2 * frames; i++)
        samples[i] = (int16_t)(i % 2 ? 0 : ((Rig *)context)->left);
}

static int open_rig(void **fixture) {
    static Rig rig;
    const ALCint format[] = {
        ALC_FREQUENCY,  RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT, 0};
    rig = (Rig){.device = alcLoopbackOpenDeviceSOFT(NULL), .left = 8192};
    rig.context = alcCreateContext(rig.device, format);
    *fixture = &rig;
    return !(alcMakeContextCurrent(rig.context) && sound_queue_open(&rig.queue, RATE));
}

static int close_rig(void **fixture) {
    Rig *rig = *fixture;
    sound_queue_close(&rig->queue);
    ALenum error = alGetError();
    alcMakeContextCurrent(NULL);
    alcDestroyContext(rig->context);
    alcCloseDevice(rig->device);
    return error != AL_NO_ERROR;
}

// Tops up and mixes, `times` over. Returns how many frames were not at the level being played.
static int frames_amiss(Rig *rig, int frames, int times) {
    static float mixed[2 * LONGEST_MIX];
    int amiss = 0;
    while (times--) {
        sound_queue_top_up(&rig->queue, fill, rig);
        alcRenderSamplesSOFT(rig->device, mixed, frames);
        for (int i = 0; i < frames; i++)
            amiss += fabsf(mixed[2 * i] - rig->left / 32768.0f) > 0.02f ||
                     fabsf(mixed[2 * i + 1]) > 0.02f;
    }
    return amiss;
}

static void the_stream_is_unbroken_and_keeps_its_sides_apart(void **fixture) {
    frames_amiss(*fixture, PERIOD, 1);
    assert_int_equal(frames_amiss(*fixture, PERIOD, 500), 0);
    assert_int_equal(frames_amiss(*fixture, 2 * PERIOD, 100), 0);
    assert_int_equal(frames_amiss(*fixture, 941, 500), 0);
}

static int frames_until_heard(Rig *rig) {
    frames_amiss(rig, PERIOD, 1);
    sound_queue_top_up(&rig->queue, fill, rig); // the worst moment: the queue has just been filled
    rig->left = (int16_t)-rig->left;
    return frames_amiss(rig, PERIOD, 20);
}

static void a_change_is_heard_within_50_ms(void **fixture) {
    assert_in_range(frames_until_heard(*fixture), 1, 50 * MILLISECOND);
}

static void a_starved_queue_grows_until_it_copes_and_later_shrinks_back(void **fixture) {
    assert_true(frames_amiss(*fixture, LONGEST_MIX, 20) > 0);
    assert_int_equal(frames_amiss(*fixture, LONGEST_MIX, 300), 0);
    assert_true(frames_until_heard(*fixture) >= LONGEST_MIX);
    assert_int_equal(frames_amiss(*fixture, PERIOD, 90 * RATE / PERIOD), 0);
    assert_in_range(frames_until_heard(*fixture), 1, 50 * MILLISECOND);
}

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, open_rig, close_rig)

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_stream_is_unbroken_and_keeps_its_sides_apart),
        RIG_TEST(a_change_is_heard_within_50_ms),
        RIG_TEST(a_starved_queue_grows_until_it_copes_and_later_shrinks_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
