#include "app/options.h"

#include "engine/base/number.h"
#include "game/run/replay.h"
#include "game/view/original/original.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MAX_SIDE = 16384, MAX_PIXELS = 1 << 27, MAX_CIRCLES = 5000000 };

typedef enum {
    MODE,
    SEED,
    VIEW,
    SIZE,
    FULLSCREEN,
    MUTE,
    GHOST,
    CONTINUE,
    REPLAY,
    AUTOPILOT,
    RECORD,
    TICKS,
    TRACE,
    SUMMARY,
    SCREENSHOT,
    WAV,
    BENCHMARK,
    HEADLESS,
    FRAMES,
    JSON,
    SCENE,
    COUNT,
    SHADERS,
    ASSETS,
    MESH,
    UNCUT,
    HELP,
    VERSION,
    OPTION_COUNT
} Option;

static const struct {
    const char *name, *value, *help;
    const char *heading; // of the group that starts here
} OPTIONS[OPTION_COUNT] = {
    [MODE] = {"mode", "MODE", "start at once: classic, journey, endless or daily", "Playing"},
    [SEED] = {"seed", "N", "the world, from 0 to 2^64-1; random if left out"},
    [VIEW] = {"view", "VIEW", "original, side or diorama"},
    [SIZE] = {"size", "WxH", "of the window or the offscreen frame, in pixels"},
    [FULLSCREEN] = {"fullscreen", NULL, "fill the monitor"},
    [MUTE] = {"mute", NULL, "start without sound"},
    [GHOST] = {"ghost", "FILE", "race a replay, on its course"},
    [CONTINUE] = {"continue", NULL, "resume the unfinished run"},
    [REPLAY] = {"replay", "FILE", "take input, mode and seed from a replay", "Input"},
    [AUTOPILOT] = {"autopilot", NULL, "let the game play itself"},
    [RECORD] = {"record", "FILE", "save the input as a replay"},
    [TICKS] = {"ticks", "N", "stop after N ticks"},
    [TRACE] = {"trace", NULL, "print CSV, a row after each tick", "Without a window"},
    [SUMMARY] = {"summary", NULL, "print JSON about the run"},
    [SCREENSHOT] = {"screenshot", "FILE", "save the last tick's frame as PNG"},
    [WAV] = {"wav", "FILE", "save the run's sound"},
    [BENCHMARK] = {"benchmark", NULL, "time frames", "Benchmark"},
    [HEADLESS] = {"headless", NULL, "draw offscreen, with no display"},
    [FRAMES] = {"frames", "N", "how many to time"},
    [JSON] = {"json", NULL, "print the result as JSON"},
    [SCENE] = {"scene", "SCENE", "game, circles or sound"},
    [COUNT] = {"count", "N", "how many circles"},
    [SHADERS] = {"shaders", "DIR", "load shaders from DIR, and reload them on a change", "Editing"},
    [ASSETS] = {"assets", "DIR", "the same for meshes"},
    [MESH] = {"mesh", "FILE", "show one mesh"},
    [UNCUT] = {"uncut", NULL, "draw each shape as one quad over its bounds"},
    [HELP] = {"help", NULL, "print this", "About"},
    [VERSION] = {"version", NULL, "print the version"},
};

// Each option's value, "" for one that takes none, or NULL if it was not given.
typedef const char *Given[OPTION_COUNT];

void options_print_help(void) {
    puts("Usage: beholder [OPTION]...\n"
         "A bouncing eye collects coins. With no option, the title menu opens.");
    for (Option i = 0; i < OPTION_COUNT; i++) {
        if (OPTIONS[i].heading) printf("\n%s:\n", OPTIONS[i].heading);
        printf("  --%s %-*s %s\n", OPTIONS[i].name, 16 - (int)strlen(OPTIONS[i].name),
               OPTIONS[i].value ? OPTIONS[i].value : "", OPTIONS[i].help);
    }
    puts("\nArrows or WASD run, and Up, W or Space jumps. Escape pauses, and F1 lists the keys.");
}

static bool gather(int argc, char **argv, Given given, Error *error) {
    enum { FIRST_CODE = 256 }; // above every character
    struct option table[OPTION_COUNT + 1] = {0};
    for (Option i = 0; i < OPTION_COUNT; i++)
        table[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value != NULL, NULL, FIRST_CODE + i};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':') return error_set(error, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt >= FIRST_CODE)
            return error_set(error, "--%s takes no value", OPTIONS[optopt - FIRST_CODE].name);
        if (code == '?' && optopt) return error_set(error, "unknown option '-%c'", optopt);
        if (code == '?') return error_set(error, "unknown option '%s'", argv[optind - 1]);
        Option option = code == 'h' ? HELP : (Option)(code - FIRST_CODE);
        given[option] = OPTIONS[option].value ? optarg : "";
        if (OPTIONS[option].value && (!*optarg || strncmp(optarg, "--", 2) == 0))
            return error_set(error, "--%s needs a value", OPTIONS[option].name);
    }
    return optind >= argc || error_set(error, "unexpected argument '%s'", argv[optind]);
}

static bool read_number(const Given given, Option option, uint64_t min, uint64_t max,
                        uint64_t *value, Error *error) {
    return !given[option] || number_parse(given[option], min, max, value) ||
           error_set(error, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                     OPTIONS[option].name, min, max, given[option]);
}

static bool read_size(const char *text, Options *options, Error *error) {
    char sides[2][16];
    int end = 0;
    uint64_t width, height;
    if (sscanf(text, "%15[0-9]%*1[xX]%15[0-9]%n", sides[0], sides[1], &end) != 2 || text[end] ||
        !number_parse(sides[0], 1, MAX_SIDE, &width) ||
        !number_parse(sides[1], 1, MAX_SIDE, &height) || width * height > MAX_PIXELS)
        return error_set(error,
                         "--size takes WIDTHxHEIGHT, each from 1 to %d and at most %d pixels in "
                         "all, not '%s'",
                         MAX_SIDE, MAX_PIXELS, text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool scene_named(const char *name, BenchmarkScene *scene) {
    static const char *const NAMES[] = {"game", "circles", "sound"};
    for (*scene = 0; *scene <= BENCHMARK_SOUND; ++*scene)
        if (strcasecmp(name, NAMES[*scene]) == 0) return true;
    return false;
}

static bool read_values(const Given given, Options *options, Error *error) {
    if (given[VIEW] && !view_named(given[VIEW], &options->view))
        return error_set(error, "--view is original, side or diorama, not '%s'", given[VIEW]);
    options->setup.mode = options->view == VIEW_ORIGINAL ? MODE_CLASSIC : MODE_JOURNEY;
    if (given[MODE] && !mode_named(given[MODE], &options->setup.mode))
        return error_set(error, "--mode is classic, journey, endless or daily, not '%s'",
                         given[MODE]);
    if (given[SCENE] && !scene_named(given[SCENE], &options->scene))
        return error_set(error, "--scene is game, circles or sound, not '%s'", given[SCENE]);
    uint64_t ticks = 0, frames = 0, count = 0;
    uint64_t max_ticks = given[BENCHMARK] ? MAX_FRAMES : MAX_REPLAY_TICKS;
    bool read = (!given[SIZE] || read_size(given[SIZE], options, error)) &&
                read_number(given, SEED, 0, UINT64_MAX, &options->setup.seed, error) &&
                read_number(given, TICKS, 1, max_ticks, &ticks, error) &&
                read_number(given, FRAMES, 1, MAX_FRAMES, &frames, error) &&
                read_number(given, COUNT, 1, MAX_CIRCLES, &count, error);
    options->ticks = (int64_t)ticks;
    options->frames = (int)frames;
    options->count = (int)count;
    return read;
}

static bool check_together(const Given given, const Options *options, Error *error) {
    static const Option CLASHES[][2] = {
        {REPLAY, AUTOPILOT}, {TRACE, SUMMARY},  {BENCHMARK, TRACE},  {BENCHMARK, SUMMARY},
        {BENCHMARK, WAV},    {BENCHMARK, MESH}, {BENCHMARK, RECORD}, {MESH, TRACE},
        {MESH, SUMMARY},     {MESH, WAV},       {MESH, RECORD},
    };
    for (size_t i = 0; i < sizeof CLASHES / sizeof *CLASHES; i++)
        if (given[CLASHES[i][0]] && given[CLASHES[i][1]])
            return error_set(error, "--%s and --%s cannot go together", OPTIONS[CLASHES[i][0]].name,
                             OPTIONS[CLASHES[i][1]].name);
    // A run with no window is headless anyway, so saying so does no harm.
    Option first = options->action == ACTION_CAPTURE ? FRAMES : HEADLESS;
    for (Option option = first; option <= COUNT; option++)
        if (given[option] && !given[BENCHMARK])
            return error_set(error, "--%s goes with --benchmark", OPTIONS[option].name);
    if (given[COUNT] && options->scene != BENCHMARK_CIRCLES)
        return error_set(error, "--count goes with --scene circles");
    bool ends =
        given[TICKS] || given[REPLAY] || (given[AUTOPILOT] && options->setup.mode == MODE_JOURNEY);
    if ((given[TRACE] || given[SUMMARY] || given[WAV]) && !ends)
        return error_set(error, "this run would never end: add --ticks N or --replay FILE");
    return true;
}

static Action action_of(const Given given) {
    if (given[HELP]) return ACTION_HELP;
    if (given[VERSION]) return ACTION_VERSION;
    if (given[BENCHMARK]) return ACTION_BENCHMARK;
    bool captures = given[TRACE] || given[SUMMARY] || given[SCREENSHOT] || given[WAV];
    return captures ? ACTION_CAPTURE : ACTION_PLAY;
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    Given given = {0};
    if (!gather(argc, argv, given, error)) return false;
    *options = (Options){
        .action = action_of(given),
        .view = VIEW_SIDE,
        .has_mode = given[MODE],
        .has_seed = given[SEED],
        .has_view = given[VIEW],
        .fullscreen = given[FULLSCREEN],
        .mute = given[MUTE],
        .replay = given[REPLAY],
        .ghost = given[GHOST],
        .record = given[RECORD],
        .autopilot = given[AUTOPILOT],
        .resume = given[CONTINUE],
        .uncut = given[UNCUT],
        .trace = given[TRACE],
        .summary = given[SUMMARY],
        .screenshot = given[SCREENSHOT],
        .wav = given[WAV],
        .shaders = given[SHADERS],
        .assets = given[ASSETS],
        .mesh = given[MESH],
        .headless = given[HEADLESS],
        .json = given[JSON],
    };
    if (given[HELP] || given[VERSION]) return true;
    return read_values(given, options, error) && check_together(given, options, error);
}

void options_frame_size(const Options *options, int *width, int *height) {
    bool strip = options->view == VIEW_ORIGINAL && options->scene == BENCHMARK_GAME;
    *width = options->width ? options->width : strip ? ORIGINAL_WIDTH : 1920;
    *height = options->height ? options->height : strip ? ORIGINAL_HEIGHT : 1080;
}
