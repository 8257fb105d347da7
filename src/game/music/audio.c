#include "game/music/audio.h"

#include <string.h>

#define GLIDE (BLOCK_SECONDS / 0.2f) // a control crosses its whole range in 0.2 s
#define MUFFLED_HERTZ 420.0f
#define MUFFLED_VOLUME 0.7f
#define DEATH_MUFFLE_SECONDS 0.45f
#define DEATH_MUFFLE 0.7f
#define MAKE_UP_GAIN 1.4f

enum { CLASSIC_COINS_PER_LAYER = 2 };

void audio_set_mix(Audio *audio, MixSettings mix) {
    audio->mix = mix;
}

// Classic has no chain or stages, so its music grows with the score and cycles through the moods.
void audio_follow(Audio *audio, Mode mode, const State *state) {
    bool classic = mode == MODE_CLASSIC;
    int energy = classic ? state->score / CLASSIC_COINS_PER_LAYER : state->chain;
    music_request(&audio->music, (MusicRequest){
                                     .seed = state->seed,
                                     .stage = state->stage,
                                     .cycles_moods = classic,
                                     .energy = state->over ? 0 : (int)clamped(energy, 0, MAX_CHAIN),
                                     .finished = state->finished,
                                 });
}

void audio_hear(Audio *audio, const State *state, const Events *events, int mown_tufts) {
    if (audio->mix.muted) return;
    if (events->happened & EVENT_DEATH) audio->death_muffle = DEATH_MUFFLE_SECONDS;
    cues_hear(&audio->cues, music_chord(&audio->music), state, events);
    if (mown_tufts > 0) audio_cue(audio, CUE_MOW);
}

void audio_cue(Audio *audio, Cue cue) {
    if (!audio->mix.muted) cues_play(&audio->cues, music_chord(&audio->music), cue, 1, 0);
}

static void glide_controls(Audio *audio) {
    MixSettings wanted = audio->mix;
    float muffle = audio->death_muffle > 0 ? DEATH_MUFFLE : 0;
    audio->death_muffle = move_towards(audio->death_muffle, 0, BLOCK_SECONDS);
    audio->muffle = move_towards(audio->muffle, wanted.muffled ? 1 : muffle, GLIDE);
    audio->music_volume = move_towards(audio->music_volume, wanted.music, GLIDE);
    audio->effects_volume = move_towards(audio->effects_volume, wanted.effects, GLIDE);
}

// Squared, so that equal steps of a slider sound about equal.
static float gain_of(float volume) {
    return MAKE_UP_GAIN * volume * volume;
}

static void render_block(Audio *audio) {
    glide_controls(audio);
    Tone music = {gain_of(audio->music_volume) * (1 - (1 - MUFFLED_VOLUME) * audio->muffle),
                  audio->muffle * audio->muffle / MUFFLED_HERTZ};
    Bus bus = {0};
    music_advance(&audio->music, &audio->music_synth);
    synth_render(&audio->music_synth, music, &bus);
    cues_render(&audio->cues, (Tone){gain_of(audio->effects_volume), 0}, &bus);
    reverb_render(&audio->reverb, &bus);
    limiter_render(&audio->limiter, &bus, audio->mix.muted ? 0 : 1, audio->block);
    audio->frames_left = BLOCK_FRAMES;
}

void audio_render(Audio *audio, int16_t *samples, int frames) {
    while (frames > 0) {
        if (audio->frames_left == 0) render_block(audio);
        int count = frames < audio->frames_left ? frames : audio->frames_left;
        memcpy(samples, audio->block + 2 * (BLOCK_FRAMES - audio->frames_left),
               (size_t)count * 2 * sizeof *samples);
        audio->frames_left -= count;
        samples += 2 * count;
        frames -= count;
    }
}
