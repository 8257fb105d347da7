#include "app/run/input_source.h"

#include "app/run/course_file.h"
#include "engine/platform/clock.h"
#include "engine/platform/paths.h"
#include "game/solver/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

uint64_t fresh_seed(Mode mode) {
    return mode == MODE_DAILY ? daily_seed(time(NULL)) : clock_random_seed();
}

// A replay or a ghost brings its own course, which other options may repeat but not contradict.
static bool check_course(const Options *options, const char *path, Setup course, Error *error) {
    const char *mode = mode_name(course.mode);
    if (options->has_mode && options->setup.mode != course.mode)
        error_at(error, path, 0, "its mode is %s, but --mode is %s", mode,
                 mode_name(options->setup.mode));
    else if (options->has_seed && options->setup.seed != course.seed)
        error_at(error, path, 0, "its seed is %" PRIu64 ", but --seed is %" PRIu64, course.seed,
                 options->setup.seed);
    else if (options->setup.practice_stage &&
             options->setup.practice_stage != course.practice_stage)
        error_at(error, path, 0, "is no practice of stage %d", options->setup.practice_stage);
    else if (options->view == VIEW_ORIGINAL && course.mode != MODE_CLASSIC)
        error_at(error, path, 0, "its mode is %s, but --view original is for classic only", mode);
    else
        return true;
    error->bad_usage = true;
    return false;
}

// `asked` is what the options give.
static bool load_replay(const Options *options, const char *path, Setup asked, Replay *replay,
                        Error *error) {
    if (!replay_load(path, replay, error)) return false;
    if (options->course && !setup_same_course(asked, replay->setup))
        error_at(error, path, 0, "was played on another course than %s", options->course);
    else if (check_course(options, path, replay->setup, error))
        return true;
    replay_free(replay);
    return false;
}

// The autopilot looks only two seconds ahead, which is not enough for every course.
static void find_route(InputSource *source) {
    if (!source->autopilot || !source->setup.course) return;
    Solver *solver = solver_create(source->setup.course);
    if (solver && solver_work_until(solver, SOLVING_COINS))
        replay_copy(&source->route, &solver_solution(solver)->route);
    solver_destroy(solver);
}

// The --ghost that is the same file as `path`, or NULL.
static const char *ghost_at(const Options *options, const char *path) {
    for (int i = 0; path && i < MAX_FRIENDS && options->ghosts[i]; i++)
        if (path_same_file(options->ghosts[i], path)) return options->ghosts[i];
    return NULL;
}

bool input_source_open(InputSource *source, const Options *options, Error *error) {
    const char *record = options->record;
    *source = (InputSource){
        .setup = options->setup,
        .replaying = options->replay,
        .records = record,
        .file = record_file_at(record, ghost_at(options, record)),
    };
    if (record && !file_check_writable(record, error)) return false;
    if (!options->has_seed) source->setup.seed = fresh_seed(source->setup.mode);
    if (options->course) {
        const Course *course = course_load(options->course, NULL, error);
        if (!course) return false;
        source->setup = setup_for_course(course);
    }
    if (options->replay) {
        if (!load_replay(options, options->replay, source->setup, &source->replay, error))
            return false;
        source->setup = source->replay.setup;
    }
    source->recording.setup = source->setup;
    if (options->autopilot) source->autopilot = autopilot_create();
    find_route(source);
    return !options->autopilot || source->autopilot || error_set(error, "out of memory");
}

bool input_source_load_ghosts(InputSource *source, const Options *options, Race *race,
                              Error *error) {
    for (int i = 0; i < MAX_FRIENDS && options->ghosts[i]; i++) {
        const char *path = options->ghosts[i];
        Replay replay;
        if (!load_replay(options, path, source->setup, &replay, error)) return false;
        race_add_friend(race, ghost_from(replay, replay_name(path).text));
        if (i == 0 && !source->replaying && !options->course)
            source->setup = setup_afresh(replay.setup);
        if (!setup_same_course(source->setup, replay.setup))
            return error_at(error, path, 0, "was played on another course than %s",
                            source->replaying ? "the replay" : options->ghosts[0]);
        if (i == 0 && !options->course) find_route(source);
    }
    return true;
}

void input_source_close(InputSource *source) {
    if (source->autopilot) autopilot_destroy(source->autopilot);
    replay_free(&source->replay);
    replay_free(&source->route);
    replay_free(&source->recording);
    *source = (InputSource){0};
}

static Input autopilot_input(InputSource *source, const Run *run) {
    const Replay *route = &source->route;
    if (run->state.tick < route->ticks && setup_same_course(run->setup, route->setup))
        return replay_next(route, &source->cursor);
    return autopilot_next(source->autopilot, &run->state, &run->rules);
}

void input_source_step(InputSource *source, Run *run, Input keys) {
    Input input = source->replaying   ? replay_next(&source->replay, &source->cursor)
                  : source->autopilot ? autopilot_input(source, run)
                                      : keys;
    if (source->records && !source->recording_cut)
        source->recording_cut = !replay_append(&source->recording, input, 1);
    run_step(run, input);
}

void input_source_rejoin(InputSource *source, const Run *run) {
    source->cursor =
        replay_seek(source->replaying ? &source->replay : &source->route, run->state.tick);
    replay_truncate(&source->recording, run->state.tick);
    source->recording.setup = run->setup;
    source->recording_cut = source->recording.ticks < run->state.tick;
}

// A stream has had nothing yet, so it takes whatever comes last.
bool input_source_has_file(const InputSource *source) {
    return source->file.path && (!source->only_watches || file_is_stream(source->file.path));
}

bool input_source_save_recording(const InputSource *source, Error *error) {
    const char *path = source->file.path;
    if (!input_source_has_file(source) || source->recording.ticks == 0 || file_is_stream(path))
        return true;
    return record_file_save(&source->file, &source->recording, error);
}

bool input_source_finish_recording(const InputSource *source, Error *error) {
    const char *path = source->file.path;
    if (!input_source_has_file(source)) return true;
    if (source->recording.ticks == 0) {
        fprintf(stderr, "%s: not written, as %s\n", path,
                source->recording_cut ? "the course was edited during the run"
                                      : "the run had not begun");
        return true;
    }
    return record_file_save(&source->file, &source->recording, error) &&
           (!source->recording_cut ||
            error_at(error, path, 0, "holds only the first %" PRId64 " ticks",
                     source->recording.ticks));
}
