// The game's whole sound: tell it what happens, and ask it for samples. It knows of no device,
// clock or thread, so the same calls always give the same samples.
// Plain data, too large for the stack. It starts as all zeros, and is silent until it has had
// calls of both audio_set_mix and audio_follow.
#pragma once

#include "engine/synth/limiter.h"
#include "engine/synth/reverb.h"
#include "game/music/cues.h"
#include "game/music/music.h"

// How long the music needs after a journey's last tick, to resolve and ring out.
enum { AUDIO_ENDING_SECONDS = 9 };

#define DEFAULT_VOLUME 0.8f

typedef struct {
    float music, effects; // volumes, from 0 to 1
    bool muted;
    bool muffled; // the music, as if through a wall
} MixSettings;

typedef struct {
    MixSettings mix;
    float music_volume, effects_volume, muffle; // gliding towards what `mix` asks
    float death_muffle;                         // seconds for which a death still dulls the music
    Music music;
    Synth music_synth;
    Cues cues;
    Reverb reverb;
    Limiter limiter;
    int16_t block[2 * BLOCK_FRAMES];
    int frames_left; // at the end of `block`
} Audio;

void audio_set_mix(Audio *audio, MixSettings mix);

// After each tick: the music follows the state, and the effects sound the events. Only the run on
// the screen is passed, so ghosts and the autopilot's search are never heard.
void audio_follow(Audio *audio, Mode mode, const State *state);
void audio_hear(Audio *audio, const State *state, const Events *events, int mown_tufts);

// An effect that the rules know nothing about.
void audio_cue(Audio *audio, Cue cue);

// Left and right samples in turn. How the frames are split among calls changes nothing.
void audio_render(Audio *audio, int16_t *samples, int frames);
