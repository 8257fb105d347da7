#include "app/capture/soundtrack.h"

int64_t soundtrack_hear(Audio *audio, const Run *run, int mown_tufts) {
    audio_set_mix(audio, (MixSettings){.music = DEFAULT_VOLUME, .effects = DEFAULT_VOLUME});
    audio_follow(audio, run->setup.mode, &run->state);
    audio_hear(audio, &run->state, &run->events, mown_tufts);
    return run->state.tick * AUDIO_RATE / run->rules.ticks_per_second;
}
