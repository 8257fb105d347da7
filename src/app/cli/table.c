#include "app/cli/table.h"

#include "app/capture/video_format.h"
#include "game/run/replay.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define FIELD(member)                                                                              \
    { offsetof(Options, member), sizeof((Options *)0)->member }

enum { MAX_CIRCLES = 5000000 };

enum {
    CAPTURES = DRIVER_TRACE | DRIVER_SUMMARY | DRIVER_SCREENSHOT | DRIVER_WAV | DRIVER_VIDEO,
    MESHES = DRIVER_MESH | DRIVER_MESH_SCREENSHOT,
    FRAME_BENCHMARKS = DRIVER_BENCHMARK | DRIVER_CIRCLES_BENCHMARK,
    BENCHMARKS = FRAME_BENCHMARKS | DRIVER_SOUND_BENCHMARK,
    RUNS_GAME = DRIVER_PLAY | CAPTURES | DRIVER_BENCHMARK,
    DRAWS_GAME = DRIVER_PLAY | DRIVER_SCREENSHOT | DRIVER_VIDEO | DRIVER_BENCHMARK,
    DRAWS = DRAWS_GAME | MESHES | FRAME_BENCHMARKS,
    WINDOWS = DRIVER_PLAY | DRIVER_MESH | FRAME_BENCHMARKS,
};

const DriverSpec DRIVERS[] = {
    {DRIVER_PLAY, "play in a window"},
    {DRIVER_TRACE, "--trace"},
    {DRIVER_SUMMARY, "--summary"},
    {DRIVER_SCREENSHOT, "--screenshot"},
    {DRIVER_WAV, "--wav"},
    {DRIVER_VIDEO, "--video"},
    {DRIVER_MESH, "--mesh"},
    {DRIVER_MESH_SCREENSHOT, "--mesh --screenshot"},
    {DRIVER_BENCHMARK, "--benchmark"},
    {DRIVER_CIRCLES_BENCHMARK, "--benchmark --scene circles"},
    {DRIVER_SOUND_BENCHMARK, "--benchmark --scene sound"},
    {DRIVER_EXPORT, "--export-shaders"},
    {DRIVER_SUITE, "--benchmark --suite"},
    {DRIVER_CHECK, "--check"},
    {0},
};

static const char *mode_choice(int index) {
    return index < SEEDED_MODE_COUNT ? mode_name(index) : NULL;
}

static const char *view_choice(int index) {
    return index < VIEW_COUNT ? view_name(index) : NULL;
}

static const char *scene_choice(int index) {
    static const char *const NAMES[] = {"game", "circles", "sound", NULL};
    return NAMES[index];
}

const OptionSpec OPTIONS[] = {
    {"mode", VALUE_CHOICE, FIELD(setup.mode), RUNS_GAME, "start at once", .heading = "Playing",
     .placeholder = "MODE", .choice = mode_choice, .given = FIELD(has_mode)},
    {"seed", VALUE_NUMBER, FIELD(setup.seed), RUNS_GAME | DRIVER_SOUND_BENCHMARK,
     "the world, from 0 to 2^64-1; random if left out", .max = UINT64_MAX,
     .given = FIELD(has_seed)},
    {"stage", VALUE_NUMBER, FIELD(setup.practice_stage), RUNS_GAME,
     "practise one stage of a journey, from 1", .min = 1, .max = STAGE_COUNT},
    {"course", VALUE_INPUT, FIELD(course), RUNS_GAME | DRIVER_CHECK,
     "play a course file, and reload it on a change", .excludes = {"mode", "seed", "stage"}},
    {"continue", VALUE_NONE, FIELD(resume), DRIVER_PLAY, "resume the unfinished run",
     .excludes = {"mode", "seed", "stage", "course", "ghost", "replay", "autopilot"}},
    {"view", VALUE_CHOICE, FIELD(view), DRAWS_GAME | DRIVER_WAV,
     "how to draw (original is for Classic)", .placeholder = "VIEW", .choice = view_choice,
     .given = FIELD(has_view)},
    {"size", VALUE_SIZE, {0}, DRAWS, "of the window or the offscreen frame, in pixels"},
    {"no-hud", VALUE_NONE, FIELD(no_hud), DRAWS, "leave out the HUD and signs"},
    {"fullscreen", VALUE_NONE, FIELD(fullscreen), WINDOWS, "fill the monitor",
     .excludes = {"headless"}},
    {"mute", VALUE_NONE, FIELD(mute), WINDOWS, "start without sound"},
    {"ghost", VALUE_INPUT, FIELD(ghosts), RUNS_GAME, "race a replay, on its course; up to three"},

    {"replay", VALUE_INPUT, FIELD(replay), RUNS_GAME, "take input, mode and seed from a replay",
     .heading = "Input", .excludes = {"autopilot"}},
    {"autopilot", VALUE_NONE, FIELD(autopilot), RUNS_GAME, "let the game play itself"},
    {"record", VALUE_OUTPUT, FIELD(record), DRIVER_PLAY | CAPTURES | DRIVER_CHECK,
     "save the input as a replay", .extensions = {".replay"}, .is_text = true,
     .may_replace = "ghost"},
    {"ticks", VALUE_NUMBER, FIELD(ticks), RUNS_GAME | BENCHMARKS, "stop after N ticks", .min = 1,
     .max = MAX_REPLAY_TICKS},

    {"trace", VALUE_NONE, FIELD(trace), DRIVER_TRACE, "print CSV, a row after each tick",
     .heading = "Without a window", .excludes = {"summary"}},
    {"summary", VALUE_NONE, FIELD(summary), DRIVER_SUMMARY, "print JSON about the run"},
    {"check", VALUE_NONE, FIELD(check), DRIVER_CHECK, "solve --course, and report on it"},
    {"screenshot", VALUE_OUTPUT, FIELD(screenshot),
     DRIVER_SCREENSHOT | DRIVER_MESH_SCREENSHOT | FRAME_BENCHMARKS,
     "save the last tick's frame as PNG", .extensions = {".png"}},
    {"wav", VALUE_OUTPUT, FIELD(wav), DRIVER_WAV, "save the run's sound", .extensions = {".wav"}},
    {"video", VALUE_OUTPUT, FIELD(video), DRIVER_VIDEO,
     "save the run as MP4, WebM or GIF, through ffmpeg", .extensions = {".mp4", ".webm", ".gif"},
     .excludes = {"screenshot"}},
    {"from", VALUE_NUMBER, FIELD(from), DRIVER_VIDEO, "start the video at tick N",
     .max = MAX_REPLAY_TICKS},
    {"fps", VALUE_NUMBER, FIELD(fps), DRIVER_VIDEO, "its frames a second: 60, or 25 for GIF",
     .min = 1, .max = MAX_VIDEO_FPS},

    {"benchmark", VALUE_NONE, FIELD(benchmark), BENCHMARKS | DRIVER_SUITE, "time frames",
     .heading = "Benchmark"},
    {"headless", VALUE_NONE, FIELD(headless),
     DRIVER_CHECK | CAPTURES | DRIVER_MESH_SCREENSHOT | BENCHMARKS | DRIVER_SUITE,
     "draw offscreen, with no display"},
    {"frames", VALUE_NUMBER, FIELD(frames), BENCHMARKS | DRIVER_SUITE, "how many to time", .min = 1,
     .max = MAX_FRAMES, .excludes = {"ticks"}},
    {"json", VALUE_NONE, FIELD(json), BENCHMARKS | DRIVER_SUITE | DRIVER_CHECK,
     "print the result as JSON"},
    {"scene", VALUE_CHOICE, FIELD(scene), BENCHMARKS, "what to time", .placeholder = "SCENE",
     .choice = scene_choice},
    {"count", VALUE_NUMBER, FIELD(count), DRIVER_CIRCLES_BENCHMARK, "how many circles", .min = 1,
     .max = MAX_CIRCLES},
    {"suite", VALUE_NONE, FIELD(suite), DRIVER_SUITE, "time every scene, and give a score"},
    {"against", VALUE_FOLDER, FIELD(against), FRAME_BENCHMARKS,
     "compare with DIR's shaders; if empty, the embedded ones", .may_be_empty = true},
    {"fail-above", VALUE_PERCENT, FIELD(fail_above), FRAME_BENCHMARKS,
     "with --against, fail if surely over N% slower", .given = FIELD(has_fail_above)},
    {"paced", VALUE_NONE, FIELD(paced), FRAME_BENCHMARKS,
     "keep to the display's rate, and time keys", .excludes = {"against"}},
    {"csv", VALUE_OUTPUT, FIELD(csv), FRAME_BENCHMARKS | DRIVER_SUITE, "save a row for each frame",
     .extensions = {".csv"}, .is_text = true},
    {"report", VALUE_OUTPUT, FIELD(report), FRAME_BENCHMARKS | DRIVER_SUITE,
     "save a web page with plots and the worst frame", .extensions = {".html"}, .is_text = true},

    {"shaders", VALUE_FOLDER, FIELD(shaders), DRAWS | DRIVER_SUITE,
     "load shaders from DIR, and reload them on a change", .heading = "Editing"},
    {"theme", VALUE_NAME, FIELD(theme), DRAWS,
     "night, crt, sketch, or a folder in themes/ in the data folder"},
    {"export-shaders", VALUE_FOLDER, FIELD(export_shaders), DRIVER_EXPORT,
     "write the embedded shaders into DIR, overwriting nothing"},
    {"assets", VALUE_FOLDER, FIELD(assets), DRAWS_GAME,
     "load meshes from DIR, and reload them on a change"},
    {"mesh", VALUE_INPUT, FIELD(mesh), MESHES, "show one mesh"},
    {"uncut", VALUE_NONE, FIELD(uncut), DRAWS | DRIVER_SUITE,
     "draw each shape as one quad over its bounds"},

    {"help", VALUE_NONE, FIELD(help), .help = "print this", .heading = "About"},
    {"version", VALUE_NONE, FIELD(version), .help = "print the version"},
    {0},
};

_Static_assert(sizeof OPTIONS / sizeof *OPTIONS <= MAX_OPTIONS, "raise MAX_OPTIONS");

const OptionSpec *option_named(const char *name) {
    const OptionSpec *option = OPTIONS;
    while (option->name && strcmp(option->name, name) != 0)
        option++;
    assert(option->name);
    return option;
}

int option_max_paths(const OptionSpec *option) {
    return option->kind < VALUE_INPUT ? 0 : (int)(option->field.size / sizeof(char *));
}

const char *option_path(const OptionSpec *option, const Options *options, int index) {
    if (index >= option_max_paths(option)) return NULL;
    return ((const char *const *)((const char *)options + option->field.offset))[index];
}

static void add_to_list(Phrase *list, const char *item, bool is_last) {
    size_t used = strlen(list->text);
    const char *separator = used == 0 ? "" : is_last ? " or " : ", ";
    snprintf(list->text + used, sizeof list->text - used, "%s%s", separator, item);
}

Phrase option_choices(const OptionSpec *option) {
    Phrase list = {""};
    for (int i = 0; option->choice(i); i++)
        add_to_list(&list, option->choice(i), !option->choice(i + 1));
    return list;
}

Phrase option_extensions(const OptionSpec *option) {
    Phrase list = {""};
    for (const char *const *each = option->extensions; *each; each++)
        add_to_list(&list, *each, !each[1]);
    return list;
}

Phrase driver_names(Drivers drivers) {
    Phrase list = {""};
    for (const DriverSpec *each = DRIVERS; each->name; each++) {
        if (!(drivers & each->driver)) continue;
        drivers &= ~each->driver;
        add_to_list(&list, each->name, !drivers);
    }
    return list;
}
