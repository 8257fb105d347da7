// The command line, as cli/parse.h has checked it. Strings point into argv, and are NULL if not
// given.
#pragma once

#include "engine/base/error.h"
#include "game/run/race.h"
#include "game/save/view.h"
#include "game/sim/rules.h"

typedef enum {
    ACTION_PLAY,
    ACTION_CAPTURE, // a run with no window: trace, summary, screenshot, sound or video
    ACTION_BENCHMARK,
    ACTION_CHECK,
    ACTION_EXPORT_SHADERS,
} Action;

typedef enum { BENCHMARK_GAME, BENCHMARK_CIRCLES, BENCHMARK_SOUND } BenchmarkScene;

enum { MAX_FRAMES = 1000000 };

typedef struct {
    Action action;
    Setup setup; // the seed is settled by input_source_open
    View view;
    bool has_mode, has_seed, has_view;
    int width, height; // 0 if not given
    bool fullscreen, mute;
    const char *course, *replay, *record;
    const char *ghosts[MAX_FRIENDS];
    bool autopilot;
    bool resume;   // --continue
    int64_t ticks; // 0 if not given
    bool check;
    bool trace, summary;
    const char *screenshot, *wav, *video;
    int64_t from; // the video's first tick
    int fps;      // 0 if not given
    bool no_hud;
    const char *shaders, *assets, *mesh;
    const char *theme, *export_shaders;
    bool uncut;
    bool benchmark, headless, json;
    bool suite, paced;
    const char *against; // "" for the embedded shaders
    bool has_fail_above;
    double fail_above; // in per cent
    const char *csv, *report;
    BenchmarkScene scene;
    int frames, count;  // 0 if not given
    bool help, version; // with either, nothing else has been checked
} Options;

// --size, or else what suits the view, for a frame with no window.
void options_frame_size(const Options *options, int *width, int *height);
