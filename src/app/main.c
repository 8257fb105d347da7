#include "app/benchmark/benchmark.h"
#include "app/benchmark/sound_benchmark.h"
#include "app/benchmark/suite.h"
#include "app/capture/capture.h"
#include "app/check/check.h"
#include "app/cli/file_checks.h"
#include "app/cli/help.h"
#include "app/cli/parse.h"
#include "app/devtools/mesh_viewer.h"
#include "app/graphics/shader_export.h"
#include "app/window/play.h"
#include "engine/platform/os.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_DONE, EXIT_FAILED, EXIT_BAD_USAGE };

static bool run_to_end(const Options *options, Error *error) {
    switch (options->action) {
    case ACTION_CAPTURE: return capture_run(options, error);
    case ACTION_BENCHMARK:
        if (options->scene == BENCHMARK_SOUND) return sound_benchmark_run(options, error);
        return benchmark_run(options, error);
    case ACTION_CHECK: return check_run(options, error);
    case ACTION_EXPORT_SHADERS: return shader_export_run(options->export_shaders, error);
    case ACTION_PLAY: break;
    }
    return mesh_viewer_run(options, error);
}

static int exit_status(bool done, Error *error) {
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = error_set(error, "cannot write to standard output: %s", strerror(errno));
    if (done) return EXIT_DONE;
    fprintf(stderr, "%s\n", error->text);
    os_show_failure("Beholder", error->text);
    return error->bad_usage ? EXIT_BAD_USAGE : EXIT_FAILED;
}

static int next_frame(void *play) {
    Error error;
    return play_frame(play) ? OS_GO_ON : exit_status(play_close(play, &error), &error);
}

static int next_suite_step(void *suite) {
    Error error;
    return suite_step(suite) ? OS_GO_ON : exit_status(suite_close(suite, &error), &error);
}

int main(int argc, char **argv) {
    os_prepare();
    Options options;
    Error error;
    bool parsed = options_parse(argc, argv, &options, &error);
    if (parsed && (options.help || options.version)) {
        if (options.help)
            help_print();
        else
            puts("beholder " BEHOLDER_VERSION);
        return exit_status(true, &error);
    }
    if (!parsed || !options_check_files(&options, &error)) {
        fprintf(stderr, "beholder: %s (see --help)\n", error.text);
        return EXIT_BAD_USAGE;
    }
    if (options.suite) {
        Suite *suite = suite_open(&options, &error);
        return suite ? os_repeat(next_suite_step, suite) : exit_status(false, &error);
    }
    if (options.action != ACTION_PLAY || options.mesh)
        return exit_status(run_to_end(&options, &error), &error);
    Play *play = play_open(&options, &error);
    return play ? os_repeat(next_frame, play) : exit_status(false, &error);
}
