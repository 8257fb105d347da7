#include "app/benchmark.h"
#include "app/capture.h"
#include "app/mesh_viewer.h"
#include "app/options.h"
#include "app/play.h"
#include "app/sound_benchmark.h"
#include "platform/os.h"
#include "platform/signals.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_DONE, EXIT_FAILED, EXIT_BAD_USAGE };

static bool act(const Options *options, Problem *problem) {
    switch (options->action) {
    case ACTION_HELP: options_print_help(); return true;
    case ACTION_VERSION: puts("beholder " BEHOLDER_VERSION); return true;
    case ACTION_CAPTURE: return capture_run(options, problem);
    case ACTION_BENCHMARK:
        if (options->scene == BENCHMARK_SOUND) return sound_benchmark_run(options, problem);
        return benchmark_run(options, problem);
    case ACTION_PLAY: break;
    }
    return mesh_viewer_run(options, problem);
}

static int exit_status(bool done, Problem *problem) {
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = problem_set(problem, "cannot write to standard output: %s", strerror(errno));
    if (done) return EXIT_DONE;
    fprintf(stderr, "%s\n", problem->text);
    os_show_failure(problem->text);
    return EXIT_FAILED;
}

static int next_frame(void *play) {
    Problem problem;
    return play_frame(play) ? OS_GO_ON : exit_status(play_close(play, &problem), &problem);
}

int main(int argc, char **argv) {
    os_prepare();
    Options options;
    Problem problem;
    if (!options_parse(argc, argv, &options, &problem)) {
        fprintf(stderr, "beholder: %s (see --help)\n", problem.text);
        return EXIT_BAD_USAGE;
    }
    signals_catch();
    if (options.action != ACTION_PLAY || options.mesh)
        return exit_status(act(&options, &problem), &problem);
    Play *play = play_open(&options, &problem);
    return play ? os_repeat(next_frame, play) : exit_status(false, &problem);
}
