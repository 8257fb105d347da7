#include "app/cli/parse.h"

#include "app/capture/video_format.h"
#include "app/cli/table.h"
#include "app/cli/values.h"

#include <getopt.h>
#include <string.h>

// For each row of OPTIONS: its value, "" if it takes none, or NULL if it was not given.
typedef const char *Given[MAX_OPTIONS];

// Paths are stored at once, as they add up. Of other values only the last counts.
static bool keep_value(const OptionSpec *option, const char *value, Given given, Options *options,
                       Error *error) {
    given[option - OPTIONS] = option->kind == VALUE_NONE ? "" : value;
    if (option->kind == VALUE_NONE) return true;
    if ((!*value && !option->may_be_empty) || strncmp(value, "--", 2) == 0)
        return error_set(error, "--%s needs a value", option->name);
    return option->kind < VALUE_INPUT || option_store(option, value, options, error);
}

static bool gather(int argc, char **argv, Given given, Options *options, Error *error) {
    enum { FIRST_CODE = 256 }; // above every character
    struct option table[MAX_OPTIONS] = {0};
    for (int i = 0; OPTIONS[i].name; i++)
        table[i] =
            (struct option){OPTIONS[i].name, OPTIONS[i].kind != VALUE_NONE, NULL, FIRST_CODE + i};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':') return error_set(error, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt >= FIRST_CODE)
            return error_set(error, "--%s takes no value", OPTIONS[optopt - FIRST_CODE].name);
        if (code == '?' && optopt) return error_set(error, "unknown option '-%c'", optopt);
        if (code == '?') return error_set(error, "unknown option '%s'", argv[optind - 1]);
        const OptionSpec *option = code == 'h' ? option_named("help") : &OPTIONS[code - FIRST_CODE];
        if (!keep_value(option, optarg, given, options, error)) return false;
    }
    return optind >= argc || error_set(error, "unexpected argument '%s'", argv[optind]);
}

static Drivers drivers_of(const Options *options) {
    static const Driver BY_SCENE[] = {DRIVER_BENCHMARK, DRIVER_CIRCLES_BENCHMARK,
                                      DRIVER_SOUND_BENCHMARK};
    if (options->export_shaders) return DRIVER_EXPORT;
    if (options->benchmark) return options->suite ? DRIVER_SUITE : BY_SCENE[options->scene];
    if (options->check) return DRIVER_CHECK;
    if (options->mesh) return options->screenshot ? DRIVER_MESH_SCREENSHOT : DRIVER_MESH;
    Drivers captures = (options->trace ? DRIVER_TRACE : 0) |
                       (options->summary ? DRIVER_SUMMARY : 0) |
                       (options->screenshot ? DRIVER_SCREENSHOT : 0) |
                       (options->wav ? DRIVER_WAV : 0) | (options->video ? DRIVER_VIDEO : 0);
    return captures ? captures : DRIVER_PLAY;
}

static Action action_of(const Options *options) {
    if (options->export_shaders) return ACTION_EXPORT_SHADERS;
    if (options->benchmark) return ACTION_BENCHMARK;
    if (options->check) return ACTION_CHECK;
    return drivers_of(options) & (DRIVER_PLAY | DRIVER_MESH) ? ACTION_PLAY : ACTION_CAPTURE;
}

// Names what the option needs, if adding that to the command would do.
static bool refuse(const OptionSpec *option, Drivers drivers, Error *error) {
    Phrase asked = driver_names(drivers), takers = driver_names(option->drivers);
    bool can_add =
        drivers == DRIVER_PLAY || strncmp(takers.text, asked.text, strlen(asked.text)) == 0;
    return can_add ? error_set(error, "--%s goes with %s", option->name, takers.text)
                   : error_set(error, "--%s does not go with %s", option->name, asked.text);
}

static bool check_option(const OptionSpec *option, const Given given, Drivers drivers,
                         Error *error) {
    if (!(option->drivers & drivers)) return refuse(option, drivers, error);
    for (const char *const *other = option->excludes; *other; other++)
        if (given[option_named(*other) - OPTIONS])
            return error_set(error, "--%s and --%s cannot go together", option->name, *other);
    return true;
}

static bool check_video(const Options *options, Error *error) {
    const VideoFormat *format = video_format_of(options->video);
    if (!format)
        return error_set(error, "--video writes a %s file, so it cannot be '%s'",
                         option_extensions(option_named("video")).text, options->video);
    if (options->fps > format->max_fps)
        return error_set(error, "--fps is at most %d for a %s file", format->max_fps,
                         format->extension);
    return !options->ticks || options->from < options->ticks ||
           error_set(error,
                     "--ticks is the tick at which the video ends, so it must be above --from");
}

// The rules that depend on the options' values.
static bool check_values(const Options *options, Error *error) {
    if (options->check && !options->course) return error_set(error, "--check needs --course FILE");
    if (options->view == VIEW_ORIGINAL && (options->course || options->setup.practice_stage))
        return error_set(error, "--view original is for classic only, so not for --%s",
                         options->course ? "course" : "stage");
    if (options->setup.practice_stage && options->setup.mode != MODE_JOURNEY)
        return error_set(error, "--stage is for journey only, but --mode is %s",
                         mode_name(options->setup.mode));
    if (options->view == VIEW_ORIGINAL && options->setup.mode != MODE_CLASSIC)
        return error_set(error, "--view original is for classic only, but --mode is %s",
                         mode_name(options->setup.mode));
    if (options->has_fail_above && !options->against)
        return error_set(error, "--fail-above needs --against DIR");
    if (options->benchmark && options->ticks > MAX_FRAMES)
        return error_set(error, "--ticks is at most %d with --benchmark", MAX_FRAMES);
    return !options->video || check_video(options, error);
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    Given given = {0};
    *options = (Options){.view = VIEW_SIDE};
    if (!gather(argc, argv, given, options, error)) return false;
    for (int i = 0; OPTIONS[i].name; i++)
        if (given[i] && !option_store(&OPTIONS[i], given[i], options, error)) return false;
    if (options->help || options->version) return true;
    if (!options->has_mode)
        options->setup.mode = options->view == VIEW_ORIGINAL ? MODE_CLASSIC : MODE_JOURNEY;
    options->action = action_of(options);
    for (int i = 0; OPTIONS[i].name; i++)
        if (given[i] && !check_option(&OPTIONS[i], given, drivers_of(options), error)) return false;
    return check_values(options, error);
}
