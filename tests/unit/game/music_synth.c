// The signal path, measured: pitch, aliasing, clicks, the room and the limiter.
#include "engine/base/random.h"
#include "engine/synth/limiter.h"
#include "engine/synth/reverb.h"
#include "engine/synth/synth.h"
#include "game/music/instruments.h"
#include "unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SECOND = AUDIO_RATE, SECOND_BLOCKS = SECOND / BLOCK_FRAMES };

static const Tone PLAIN = {.volume = 1};

static void record(Synth *synth, Tone tone, float *sound, int frames) {
    for (int at = 0; at < frames; at += BLOCK_FRAMES) {
        Bus bus = {0};
        synth_render(synth, tone, &bus);
        memcpy(sound + at, bus.left, sizeof bus.left);
    }
}

static void record_note(Note note, float sound[SECOND]) {
    Synth synth = {0};
    synth_play(&synth, note);
    record(&synth, PLAIN, sound, SECOND);
}

// One bin of a Fourier transform, under a Hann window.
static double amplitude_at(const float *sound, int frames, double hertz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < frames; i++) {
        double windowed = sound[i] * (1 - cos(2 * M_PI * i / frames));
        real += windowed * cos(2 * M_PI * hertz * i / SECOND);
        imaginary += windowed * sin(2 * M_PI * hertz * i / SECOND);
    }
    return 2 * hypot(real, imaginary) / frames;
}

static double hertz_of(double pitch) {
    return 440 * exp2((pitch - 69) / 12);
}

// The fourth difference is a steep high-pass. It leaves next to nothing of a low note, and three
// times the height of any jump.
static float worst_jump(const float *x, int frames) {
    float worst = 0;
    for (int i = 4; i < frames; i++)
        worst = fmaxf(worst, fabsf(x[i] - 4 * x[i - 1] + 6 * x[i - 2] - 4 * x[i - 3] + x[i - 4]));
    return worst / 3;
}

static int busy_voices(const Synth *synth) {
    int count = 0;
    for (int i = 0; i < SYNTH_VOICES; i++)
        count += synth->voices[i].busy;
    return count;
}

TEST(notes_are_in_tune_within_three_cents) {
    static float sound[SECOND];
    for (int pitch = 45; pitch <= 93; pitch += 8) {
        record_note((Note){instrument_of(ROUND_BASS), (float)pitch, 0.5f, 0, 2, 0}, sound);
        double in_tune = amplitude_at(sound, SECOND, hertz_of(pitch));
        assert_true(in_tune > 0.1);
        assert_true(in_tune > amplitude_at(sound, SECOND, hertz_of(pitch + 0.06)));
        assert_true(in_tune > amplitude_at(sound, SECOND, hertz_of(pitch - 0.06)));
    }
}

TEST(partials_above_the_band_do_not_fold_back) {
    static float sound[SECOND];
    float pitch = 116; // 6.6 kHz, so that only two of this instrument's harmonics fit
    record_note((Note){instrument_of(PLUCKED_BASS), pitch, 0.5f, 0, 2, 0}, sound);
    double fundamental = amplitude_at(sound, SECOND / 4, hertz_of(pitch));
    assert_true(amplitude_at(sound, SECOND / 4, 2 * hertz_of(pitch)) > fundamental / 4);
    for (int harmonic = 4; harmonic <= 10; harmonic++) {
        double alias = fabs(SECOND - harmonic * hertz_of(pitch));
        assert_true(amplitude_at(sound, SECOND / 4, alias) < fundamental * 1e-4);
    }
}

TEST(no_instrument_clicks_however_short_the_note) {
    static float sound[SECOND];
    for (InstrumentName name = 0; name < INSTRUMENT_COUNT; name++) {
        for (int milliseconds = 1; milliseconds < 400; milliseconds *= 4) {
            record_note((Note){instrument_of(name), 57, 1, -1, milliseconds / 1000.0f, 0.01f},
                        sound);
            int onset = 0;
            while (onset < SECOND - 1 && sound[onset] == 0)
                onset++;
            assert_in_range(onset, SECOND / 100 - BLOCK_FRAMES, SECOND / 100 + BLOCK_FRAMES);
            assert_true(fabsf(sound[onset]) < 0.02f);
            // Noise is all jumps, so of a drum only the onset can be judged.
            if (instrument_of(name)->noise.level == 0)
                assert_true(worst_jump(sound, SECOND) < 0.02f);
        }
    }
}

TEST(the_click_detector_hears_a_note_cut_off) {
    static float sound[SECOND];
    record_note((Note){instrument_of(ROUND_BASS), 57, 1, -1, 2, 0}, sound);
    memset(sound + 4850, 0, (SECOND - 4850) * sizeof *sound);
    assert_true(worst_jump(sound, SECOND) > 0.1f);
}

TEST(a_flood_of_notes_neither_clicks_nor_leaves_a_voice_stuck) {
    static float sound[SECOND];
    Synth synth = {0};
    for (int block = 0; block < SECOND_BLOCKS; block++) {
        synth_play(&synth, (Note){instrument_of(PAD), 45 + block % 12, 0.2f, -1, 0.5f, 0});
        record(&synth, PLAIN, sound + block * BLOCK_FRAMES, BLOCK_FRAMES);
    }
    assert_true(busy_voices(&synth) > SYNTH_VOICES * 3 / 4);
    assert_true(worst_jump(sound, SECOND) < 1e-3f);
    for (int second = 0; second < 3; second++)
        record(&synth, PLAIN, sound, SECOND);
    assert_int_equal(busy_voices(&synth), 0);
}

TEST(the_room_is_wide_and_dies_away_in_about_two_seconds) {
    static Reverb reverb;
    double left[3] = {0}, right = 0, together = 0;
    for (int block = 0; block < 3 * SECOND_BLOCKS; block++) {
        Bus bus = {.to_reverb[0] = block == 0};
        reverb_render(&reverb, &bus);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            left[block / SECOND_BLOCKS] += bus.left[i] * bus.left[i];
            right += bus.right[i] * bus.right[i];
            together += bus.left[i] * bus.right[i];
        }
    }
    assert_float_equal(10 * log10(left[1] / left[2]), 30, 3); // decibels a second
    assert_float_equal(10 * log10(left[0] / right), 0, 1);
    assert_true(fabs(together) < 0.2 * right);
}

TEST(the_limiter_holds_any_burst_below_the_ceiling_and_removes_an_offset) {
    Limiter limiter = {0};
    int16_t out[2 * BLOCK_FRAMES];
    int peak = 0;
    for (int block = 0; block < 4 * SECOND_BLOCKS; block++) {
        Bus bus = {0};
        float loudness = block % 97 == 0 ? random_between(1, block, 1, 50) : 0.3f;
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float noise = random_between(2, block * BLOCK_FRAMES + i, -loudness, loudness);
            bus.left[i] = block < 3 * SECOND_BLOCKS ? noise : 0.5f;
        }
        limiter_render(&limiter, &bus, 1, out);
        for (int i = 0; i < 2 * BLOCK_FRAMES; i++)
            if (abs(out[i]) > peak) peak = abs(out[i]);
    }
    assert_in_range(peak, 0.85 * INT16_MAX, LIMITER_CEILING * INT16_MAX + 1);
    assert_int_equal(out[0], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_in_tune_within_three_cents),
        cmocka_unit_test(partials_above_the_band_do_not_fold_back),
        cmocka_unit_test(no_instrument_clicks_however_short_the_note),
        cmocka_unit_test(the_click_detector_hears_a_note_cut_off),
        cmocka_unit_test(a_flood_of_notes_neither_clicks_nor_leaves_a_voice_stuck),
        cmocka_unit_test(the_room_is_wide_and_dies_away_in_about_two_seconds),
        cmocka_unit_test(the_limiter_holds_any_burst_below_the_ceiling_and_removes_an_offset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
