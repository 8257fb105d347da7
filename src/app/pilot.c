#include "app/pilot.h"

#include "platform/clock.h"
#include "platform/files.h"
#include "play/replay_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool replay_load(const char *path, Replay *replay, Problem *problem) {
    char *text = file_read_text(path, REPLAY_BYTES_MOST, problem);
    bool loaded = text && replay_parse(path, text, replay, problem);
    free(text);
    return loaded;
}

bool replay_save(const char *path, const Replay *replay, Problem *problem) {
    char *text = replay_format(replay);
    if (!text) return problem_at(problem, path, 0, "out of memory");
    bool saved = file_write(path, text, strlen(text), problem);
    free(text);
    return saved;
}

uint64_t fresh_seed(Mode mode) {
    return mode == MODE_DAILY ? daily_seed(time(NULL)) : clock_random_seed();
}

bool pilot_open(Pilot *pilot, const Options *options, Problem *problem) {
    *pilot = (Pilot){.setup = options->setup,
                     .replaying = options->replay,
                     .records = options->record,
                     .record_path = options->record};
    if (options->record && !file_check_writable(options->record, problem)) return false;
    if (!options->has_seed) pilot->setup.seed = fresh_seed(pilot->setup.mode);
    if (options->replay) {
        if (!replay_load(options->replay, &pilot->replay, problem)) return false;
        pilot->setup = pilot->replay.setup;
    }
    pilot->recording.setup = pilot->setup;
    if (options->autopilot) pilot->autopilot = autopilot_create();
    return !options->autopilot || pilot->autopilot || problem_set(problem, "out of memory");
}

bool pilot_load_rival(Pilot *pilot, const char *path, Ghost *ghost, Problem *problem) {
    if (!path) return true;
    Replay replay;
    if (!replay_load(path, &replay, problem)) return false;
    *ghost = ghost_from(replay);
    Setup *course = &pilot->setup;
    if (!pilot->replaying) *course = (Setup){.mode = replay.setup.mode, .seed = replay.setup.seed};
    return (course->mode == replay.setup.mode && course->seed == replay.setup.seed) ||
           problem_at(problem, path, 0, "was played on another course than the replay");
}

void pilot_close(Pilot *pilot) {
    if (pilot->autopilot) autopilot_destroy(pilot->autopilot);
    replay_free(&pilot->replay);
    replay_free(&pilot->recording);
    *pilot = (Pilot){0};
}

void pilot_step(Pilot *pilot, Run *run, Input keys) {
    Input input = pilot->replaying   ? replay_next(&pilot->replay, &pilot->cursor)
                  : pilot->autopilot ? autopilot_next(pilot->autopilot, &run->state, &run->rules)
                                     : keys;
    if (pilot->records && !pilot->recording_cut)
        pilot->recording_cut = !replay_append(&pilot->recording, input, 1);
    run_step(run, input);
}

void pilot_rejoin(Pilot *pilot, const Run *run) {
    pilot->cursor = replay_seek(&pilot->replay, run->state.tick);
    replay_truncate(&pilot->recording, run->state.tick);
    pilot->recording.setup = run->setup;
    pilot->recording_cut = pilot->recording.ticks < run->state.tick;
}

bool pilot_save_recording(const Pilot *pilot, Problem *problem) {
    if (!pilot->record_path) return true;
    return replay_save(pilot->record_path, &pilot->recording, problem) &&
           (!pilot->recording_cut ||
            problem_at(problem, pilot->record_path, 0, "holds only the first %" PRId64 " ticks",
                       pilot->recording.ticks));
}
