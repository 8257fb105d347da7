#include "app/benchmark/sound_benchmark.h"

#include "engine/platform/signals.h"
#include "game/music/audio.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICK_RATE = 60, TICK_FRAMES = AUDIO_RATE / TICK_RATE, DEFAULT_TICKS = 60 * TICK_RATE };

typedef struct {
    double sound_seconds, cpu_seconds;
} Timing;

// Busier than real play: two bounces, four coins and a plant every second, through long grass.
static Events events_of_tick(int tick) {
    Events events = {.impact = 1};
    if (tick % 30 == 0) events.happened |= EVENT_LAND | EVENT_BOUNCE | EVENT_JUMP;
    if (tick % 15 == 7) events.happened |= EVENT_COIN;
    if (tick % 60 == 10) events.happened |= EVENT_PLANT_WARNING;
    if (tick % 60 == 40) events.happened |= EVENT_PLANT_BITE;
    return events;
}

static Timing time_stage(Audio *audio, uint64_t seed, int stage, int ticks) {
    State state = {.seed = seed, .stage = stage, .chain = MAX_CHAIN};
    int16_t samples[2 * TICK_FRAMES];
    int tick = 0;
    clock_t start = clock();
    for (; tick < ticks && !signals_quit_requested(); tick++) {
        Events events = events_of_tick(tick);
        audio_follow(audio, MODE_JOURNEY, &state);
        audio_hear(audio, &state, &events, 1);
        audio_render(audio, samples, TICK_FRAMES);
    }
    clock_t spent = clock() - start;
    return (Timing){(double)tick / TICK_RATE, (double)(spent > 0 ? spent : 1) / CLOCKS_PER_SEC};
}

static double times_real_time(Timing timing) {
    return timing.sound_seconds / timing.cpu_seconds;
}

static void print_table(const Timing stages[STAGE_COUNT], Timing total) {
    printf("Scene: sound, %d Hz stereo, every layer and constant effects, on one core\n\n",
           AUDIO_RATE);
    printf("%-6s %10s %10s %12s\n", "stage", "sound, s", "CPU, s", "x real time");
    for (int i = 0; i < STAGE_COUNT; i++)
        printf("%-6d %10.1f %10.3f %12.0f\n", i + 1, stages[i].sound_seconds, stages[i].cpu_seconds,
               times_real_time(stages[i]));
    printf("%-6s %10.1f %10.3f %12.0f\n", "all", total.sound_seconds, total.cpu_seconds,
           times_real_time(total));
}

static void print_json(const Timing stages[STAGE_COUNT], Timing total) {
    printf("{\"scene\": \"sound\", \"rate\": %d, \"sound_seconds\": %.3f, \"cpu_seconds\": %.6f, "
           "\"times_real_time\": %.1f, \"stages_times_real_time\": [",
           AUDIO_RATE, total.sound_seconds, total.cpu_seconds, times_real_time(total));
    for (int i = 0; i < STAGE_COUNT; i++)
        printf("%s%.1f", i ? ", " : "", times_real_time(stages[i]));
    puts("]}");
}

bool sound_benchmark_run(const Options *options, Error *error) {
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) return error_set(error, "out of memory");
    audio_set_mix(audio, (MixSettings){.music = DEFAULT_VOLUME, .effects = DEFAULT_VOLUME});
    int ticks = options->frames ? options->frames : (int)options->ticks;
    signals_catch();
    Timing stages[STAGE_COUNT], total = {0};
    for (int i = 0; i < STAGE_COUNT; i++) {
        stages[i] = time_stage(audio, options->setup.seed, i, ticks ? ticks : DEFAULT_TICKS);
        total.sound_seconds += stages[i].sound_seconds;
        total.cpu_seconds += stages[i].cpu_seconds;
    }
    free(audio);
    if (signals_quit_requested()) return error_set(error, "interrupted, so there is no result");
    (options->json ? print_json : print_table)(stages, total);
    return true;
}
