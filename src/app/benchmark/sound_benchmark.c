#include "app/benchmark/sound_benchmark.h"

#include "app/benchmark/report/json.h"
#include "engine/platform/signals.h"
#include "game/music/audio.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICK_RATE = 60, TICK_FRAMES = AUDIO_RATE / TICK_RATE, DEFAULT_TICKS = 60 * TICK_RATE };

// Busier than real play: two bounces, four coins and a plant every second, through long grass.
static Events events_of_tick(int tick) {
    Events events = {.impact = 1};
    if (tick % 30 == 0) events.happened |= EVENT_LAND | EVENT_BOUNCE | EVENT_JUMP;
    if (tick % 15 == 7) events.happened |= EVENT_COIN;
    if (tick % 60 == 10) events.happened |= EVENT_PLANT_WARNING;
    if (tick % 60 == 40) events.happened |= EVENT_PLANT_BITE;
    return events;
}

static SoundTiming time_stage(Audio *audio, uint64_t seed, int stage, int ticks) {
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
    return (SoundTiming){(double)tick / TICK_RATE,
                         (double)(spent > 0 ? spent : 1) / CLOCKS_PER_SEC};
}

double sound_times_real_time(SoundTiming timing) {
    return timing.sound_seconds / timing.cpu_seconds;
}

static void print_table(const SoundTiming stages[STAGE_COUNT], SoundTiming total) {
    printf("Scene: sound, %d Hz stereo, every layer and constant effects, on one core\n\n",
           AUDIO_RATE);
    printf("%-6s %10s %10s %12s\n", "stage", "sound, s", "CPU, s", "x real time");
    for (int i = 0; i < STAGE_COUNT; i++)
        printf("%-6d %10.1f %10.3f %12.0f\n", i + 1, stages[i].sound_seconds, stages[i].cpu_seconds,
               sound_times_real_time(stages[i]));
    printf("%-6s %10.1f %10.3f %12.0f\n", "all", total.sound_seconds, total.cpu_seconds,
           sound_times_real_time(total));
}

void sound_report_add_json(cJSON *json, const SoundReport *report) {
    cJSON_AddStringToObject(json, "version", BEHOLDER_VERSION);
    cJSON_AddStringToObject(json, "scene", "sound");
    json_add_seed(json, report->seed);
    json_add_number(json, "rate", AUDIO_RATE);
    json_add_number(json, "sound_seconds", report->total.sound_seconds);
    json_add_number(json, "cpu_seconds", report->total.cpu_seconds);
    json_add_number(json, "times_real_time", sound_times_real_time(report->total));
    cJSON *stages = cJSON_AddArrayToObject(json, "stages_times_real_time");
    for (int i = 0; i < STAGE_COUNT; i++)
        cJSON_AddItemToArray(stages, json_number(sound_times_real_time(report->stages[i])));
}

bool sound_benchmark_measure(const Options *options, SoundReport *report, Error *error) {
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) return error_set(error, "out of memory");
    audio_set_mix(audio, (MixSettings){.music = DEFAULT_VOLUME, .effects = DEFAULT_VOLUME});
    int ticks = options->frames ? options->frames : (int)options->ticks;
    signals_catch();
    *report = (SoundReport){options->setup.seed};
    for (int i = 0; i < STAGE_COUNT; i++) {
        report->stages[i] = time_stage(audio, report->seed, i, ticks ? ticks : DEFAULT_TICKS);
        report->total.sound_seconds += report->stages[i].sound_seconds;
        report->total.cpu_seconds += report->stages[i].cpu_seconds;
    }
    free(audio);
    return !signals_quit_requested() || error_set(error, "interrupted, so there is no result");
}

bool sound_benchmark_run(const Options *options, Error *error) {
    SoundReport report = {0};
    if (!sound_benchmark_measure(options, &report, error)) return false;
    if (!options->json) {
        print_table(report.stages, report.total);
        return true;
    }
    cJSON *json = cJSON_CreateObject();
    sound_report_add_json(json, &report);
    return json_print(json, error);
}
