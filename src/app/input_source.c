#include "app/input_source.h"

#include "engine/platform/clock.h"
#include "engine/platform/files.h"
#include "game/run/replay_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool replay_load(const char *path, Replay *replay, Error *error) {
    char *text = file_read_text(path, MAX_REPLAY_BYTES, error);
    bool loaded = text && replay_parse(path, text, replay, error);
    free(text);
    return loaded;
}

bool replay_save(const char *path, const Replay *replay, Error *error) {
    char *text = replay_format(replay);
    if (!text) return error_at(error, path, 0, "out of memory");
    bool saved = file_write(path, text, strlen(text), error);
    free(text);
    return saved;
}

uint64_t fresh_seed(Mode mode) {
    return mode == MODE_DAILY ? daily_seed(time(NULL)) : clock_random_seed();
}

bool input_source_open(InputSource *source, const Options *options, Error *error) {
    *source = (InputSource){.setup = options->setup,
                            .replaying = options->replay,
                            .records = options->record,
                            .record_path = options->record};
    if (options->record && !file_check_writable(options->record, error)) return false;
    if (!options->has_seed) source->setup.seed = fresh_seed(source->setup.mode);
    if (options->replay) {
        if (!replay_load(options->replay, &source->replay, error)) return false;
        source->setup = source->replay.setup;
    }
    source->recording.setup = source->setup;
    if (options->autopilot) source->autopilot = autopilot_create();
    return !options->autopilot || source->autopilot || error_set(error, "out of memory");
}

bool input_source_load_rival(InputSource *source, const char *path, Ghost *ghost, Error *error) {
    if (!path) return true;
    Replay replay;
    if (!replay_load(path, &replay, error)) return false;
    *ghost = ghost_from(replay);
    Setup *course = &source->setup;
    if (!source->replaying) *course = (Setup){.mode = replay.setup.mode, .seed = replay.setup.seed};
    return (course->mode == replay.setup.mode && course->seed == replay.setup.seed) ||
           error_at(error, path, 0, "was played on another course than the replay");
}

void input_source_close(InputSource *source) {
    if (source->autopilot) autopilot_destroy(source->autopilot);
    replay_free(&source->replay);
    replay_free(&source->recording);
    *source = (InputSource){0};
}

void input_source_step(InputSource *source, Run *run, Input keys) {
    Input input = source->replaying   ? replay_next(&source->replay, &source->cursor)
                  : source->autopilot ? autopilot_next(source->autopilot, &run->state, &run->rules)
                                      : keys;
    if (source->records && !source->recording_cut)
        source->recording_cut = !replay_append(&source->recording, input, 1);
    run_step(run, input);
}

void input_source_rejoin(InputSource *source, const Run *run) {
    source->cursor = replay_seek(&source->replay, run->state.tick);
    replay_truncate(&source->recording, run->state.tick);
    source->recording.setup = run->setup;
    source->recording_cut = source->recording.ticks < run->state.tick;
}

bool input_source_save_recording(const InputSource *source, Error *error) {
    if (!source->record_path) return true;
    return replay_save(source->record_path, &source->recording, error) &&
           (!source->recording_cut ||
            error_at(error, source->record_path, 0, "holds only the first %" PRId64 " ticks",
                     source->recording.ticks));
}
