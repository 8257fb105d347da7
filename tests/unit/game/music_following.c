// How the sound follows the play, driven with made-up states and events.
#include "game/music/audio.h"
#include "unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SECOND = AUDIO_RATE };

static const MixSettings BOTH = {.music = 0.8f, .effects = 0.8f};
static const MixSettings MUSIC_ONLY = {.music = 0.8f};
static const MixSettings EFFECTS_ONLY = {.effects = 0.8f};

// Root mean squares, in steps of a 16-bit sample.
typedef struct {
    double left, right, treble;
} Loudness;

static Loudness listen_for(Audio *audio, double seconds) {
    Loudness sum = {0};
    int frames = (int)(seconds * SECOND), last = 0, before_last = 0;
    for (int i = 0; i < frames; i++) {
        int16_t frame[2];
        audio_render(audio, frame, 1);
        sum.left += frame[0] * frame[0];
        sum.right += frame[1] * frame[1];
        if (i > 1) sum.treble += pow(frame[0] - 2 * last + before_last, 2);
        before_last = last;
        last = frame[0];
    }
    return (Loudness){sqrt(sum.left / frames), sqrt(sum.right / frames), sqrt(sum.treble / frames)};
}

// Starts again with the one Audio that a test has, and lets its controls settle.
static Audio *started(MixSettings listening, State state) {
    static Audio audio;
    memset(&audio, 0, sizeof audio);
    audio_set_mix(&audio, listening);
    audio_follow(&audio, MODE_JOURNEY, &state);
    listen_for(&audio, 0.5);
    return &audio;
}

static uint32_t notes_in(Audio *audio, State state, double seconds) {
    uint32_t before = audio->music_synth.notes_played;
    audio_follow(audio, MODE_JOURNEY, &state);
    listen_for(audio, seconds);
    return audio->music_synth.notes_played - before;
}

static void hear(Audio *audio, Events events) {
    audio_hear(audio, &(State){.x = 1000, .chain = 1}, &events, 0);
}

TEST(the_size_of_requests_changes_nothing) {
    static int16_t whole[2 * SECOND], pieces[2 * SECOND];
    audio_render(started(BOTH, (State){.chain = 8}), whole, SECOND);
    Audio *audio = started(BOTH, (State){.chain = 8});
    for (int at = 0; at < SECOND; at += 75)
        audio_render(audio, pieces + 2 * at, 75);
    assert_memory_equal(whole, pieces, sizeof whole);
}

TEST(each_stage_brings_its_own_tempo_and_key_on_a_bar_line) {
    Audio *audio = started(BOTH, (State){0});
    const Band *band = &audio->music.band;
    for (int stage = 1; stage < STAGE_COUNT; stage++) {
        Band before = *band;
        audio_follow(audio, MODE_JOURNEY, &(State){.stage = stage});
        for (int waited = 0; band->mood != mood_of_stage(stage); waited++) {
            assert_in_range(waited, 0, 300);
            before = *band;
            listen_for(audio, 0.01);
        }
        assert_int_equal(before.step % band_bar_steps(&before), 0);
        assert_int_not_equal(band->mood->beats_per_minute, before.mood->beats_per_minute);
        assert_int_not_equal(band->phrase.key.tonic, before.phrase.key.tonic);
        assert_int_not_equal(band->phrase.key.scale, before.phrase.key.scale);
    }
}

TEST(layers_come_in_with_the_chain_and_thin_out_when_it_breaks) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        uint32_t fewer = 0;
        for (int chain = 0; chain <= MAX_CHAIN; chain += 2) {
            State state = {.stage = stage, .chain = chain};
            uint32_t notes = notes_in(started(BOTH, state), state, 8);
            assert_true(notes > fewer);
            fewer = notes;
        }
    }
    Audio *audio = started(BOTH, (State){.chain = MAX_CHAIN});
    listen_for(audio, 2);
    uint32_t thinning = notes_in(audio, (State){0}, 4), after = notes_in(audio, (State){0}, 4);
    audio = started(BOTH, (State){0});
    listen_for(audio, 2);
    assert_true(thinning > notes_in(audio, (State){0}, 4));
    assert_int_equal(after, notes_in(audio, (State){0}, 4));
}

TEST(the_music_keeps_its_place_through_a_death) {
    Audio *audio = started(MUSIC_ONLY, (State){0});
    listen_for(audio, 5);
    double undisturbed = listen_for(audio, 1).left;

    audio = started(MUSIC_ONLY, (State){0});
    hear(audio, (Events){.happened = EVENT_DEATH});
    audio_follow(audio, MODE_JOURNEY, &(State){.life = 1, .world = 99});
    assert_true(listen_for(audio, 0.5).left > undisturbed / 4);
    listen_for(audio, 4.5);
    assert_float_equal(listen_for(audio, 1).left, undisturbed, 1);
}

TEST(a_pause_muffles_the_music) {
    Audio *audio = started(BOTH, (State){.chain = 8});
    Loudness clear = listen_for(audio, 6);
    audio = started((MixSettings){.music = 0.8f, .muffled = true}, (State){.chain = 8});
    Loudness muffled = listen_for(audio, 6);
    assert_true(muffled.left > clear.left / 3);
    assert_true(muffled.treble < clear.treble / 20);
}

TEST(the_ending_lands_on_the_tonic_and_has_died_away_in_time) {
    Audio *audio = started(BOTH, (State){.stage = 4});
    double playing = listen_for(audio, 3).left;
    audio_follow(audio, MODE_JOURNEY, &(State){.stage = 4, .finished = true, .over = true});
    assert_true(listen_for(audio, 5).left > playing);
    assert_int_equal(music_chord(&audio->music).root, 0);
    listen_for(audio, AUDIO_ENDING_SECONDS - 5.1);
    assert_true(listen_for(audio, 0.1).left < playing / 30);
    assert_true(listen_for(audio, 6).left > playing / 3); // the results have music too
}

TEST(every_event_is_heard_at_once_and_in_the_chord) {
    for (uint32_t event = 1; event <= EVENT_FINISH; event <<= 1) {
        Audio *audio = started(EFFECTS_ONLY, (State){.seed = event});
        assert_true(listen_for(audio, 0.1).left == 0);
        hear(audio, (Events){.happened = event, .impact = 1, .plant = {1000, 0}});
        Chord chord = music_chord(&audio->music);
        chord.seventh = true;
        for (const Voice *v = audio->cues.synth.voices; v < audio->cues.synth.voices + SYNTH_VOICES;
             v++)
            assert_true(!v->busy || chord_has(chord, (int)v->note.pitch));
        assert_true(listen_for(audio, 0.01).left > 200);
    }
}

TEST(coins_climb_until_there_is_a_lull) {
    Audio *audio = started(BOTH, (State){0});
    int last = 0;
    for (int coin = 0; coin < 5; coin++) {
        hear(audio, (Events){.happened = EVENT_COIN});
        int pitch = audio->cues.last[CUE_COIN].pitch;
        assert_true(pitch > last && chord_has(music_chord(&audio->music), pitch));
        last = pitch;
        listen_for(audio, 0.7);
    }
    listen_for(audio, 3);
    hear(audio, (Events){.happened = EVENT_COIN});
    assert_true(audio->cues.last[CUE_COIN].pitch < last - 7);
}

TEST(a_plant_is_heard_where_it_stands) {
    for (uint32_t event = EVENT_PLANT_WARNING; event <= EVENT_PLANT_BITE; event <<= 1) {
        Loudness heard[3];
        for (int i = 0; i < 3; i++) {
            Audio *audio = started(EFFECTS_ONLY, (State){0});
            hear(audio, (Events){.happened = event, .plant = {800 + 200 * i, 0}});
            heard[i] = listen_for(audio, 0.2);
        }
        assert_true(heard[0].left > 2 * heard[0].right);
        assert_float_equal(heard[1].left / heard[1].right, 1, 0.05);
        assert_true(heard[2].right > 2 * heard[2].left);
    }
}

TEST(each_volume_is_separate_and_mute_is_total) {
    Audio *audio = started(MUSIC_ONLY, (State){0});
    double music = listen_for(audio, 1).left;
    audio = started(MUSIC_ONLY, (State){0});
    audio_cue(audio, CUE_CHECKPOINT);
    assert_true(listen_for(audio, 1).left == music);
    audio = started((MixSettings){.music = 0.4f}, (State){0});
    assert_float_equal(listen_for(audio, 1).left / music, 0.25, 0.01);

    audio_set_mix(audio, (MixSettings){.music = 1, .effects = 1, .muted = true});
    assert_true(listen_for(audio, 0.2).left > 0); // it fades
    assert_true(listen_for(audio, 1).left == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_of_requests_changes_nothing),
        cmocka_unit_test(each_stage_brings_its_own_tempo_and_key_on_a_bar_line),
        cmocka_unit_test(layers_come_in_with_the_chain_and_thin_out_when_it_breaks),
        cmocka_unit_test(the_music_keeps_its_place_through_a_death),
        cmocka_unit_test(a_pause_muffles_the_music),
        cmocka_unit_test(the_ending_lands_on_the_tonic_and_has_died_away_in_time),
        cmocka_unit_test(every_event_is_heard_at_once_and_in_the_chord),
        cmocka_unit_test(coins_climb_until_there_is_a_lull),
        cmocka_unit_test(a_plant_is_heard_where_it_stands),
        cmocka_unit_test(each_volume_is_separate_and_mute_is_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
