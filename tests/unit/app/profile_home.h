// For tests of saved data: a private home, and real runs to save in it.
#pragma once

#include "app/profile/ghost_files.h"
#include "app/profile/profile.h"
#include "app/profile/saved_file.h"
#include "game/autopilot/autopilot.h"

#include "unit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static inline int make_home(void **home) {
    *home = strdup("/tmp/beholder-test-XXXXXX");
    return !mkdtemp(*home) || chmod(*home, 0755) || setenv("XDG_DATA_HOME", *home, 1) ||
           setenv("XDG_CONFIG_HOME", *home, 1);
}

static inline int remove_home(void **home) {
    pid_t child = fork();
    if (child == 0) execlp("rm", "rm", "-rf", (char *)*home, (char *)NULL);
    free(*home);
    return waitpid(child, NULL, 0) != child;
}

#define IN_NEW_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)

static inline Path path_of(const char *name) {
    Path path;
    Error error;
    assert_true(saved_path(FOLDER_DATA, name, &path, &error) && folder_prepare(path.text, &error));
    return path;
}

static inline void put(const char *name, const char *bytes, size_t size) {
    Error error;
    assert_true(file_write(path_of(name).text, bytes, size, &error));
}

static inline void assert_holds(const char *name, const char *bytes, size_t size) {
    char found[1024];
    FILE *file = fopen(path_of(name).text, "rb");
    assert_non_null(file);
    assert_int_equal(fread(found, 1, sizeof found, file), size);
    fclose(file);
    assert_memory_equal(found, bytes, size);
}

#define BYTES(literal) literal, sizeof(literal) - 1

static inline Setup course(uint64_t seed) {
    return (Setup){MODE_ENDLESS, seed};
}

// The autopilot's run as far as `distance`, so that further is better.
static inline Replay run_to(Setup setup, int distance) {
    Run run = run_start(setup);
    Replay replay = {run.setup};
    Autopilot *autopilot = autopilot_create();
    while (run_distance(&run) < distance && !run.state.over) {
        Input input = autopilot_next(autopilot, &run.state, &run.rules);
        replay_append(&replay, input, 1);
        run_step(&run, input);
    }
    autopilot_destroy(autopilot);
    return replay;
}

static inline bool add_run(Profile *profile, Setup setup, int distance, Error *error) {
    Replay replay = run_to(setup, distance);
    bool added = profile_add_record(profile, record_of_replay(&replay, 20270102), &replay, error);
    replay_free(&replay);
    return added;
}

static inline bool add(Profile *profile, uint64_t seed, int distance, Error *error) {
    return add_run(profile, course(seed), distance, error);
}

// What a new copy of the game would list, or a zeroed record. Fails the test if a file is damaged.
static inline Record stored_record(Setup setup) {
    Profile profile = {0};
    Error error;
    assert_true(profile_check_ghosts(&profile, &error));
    const Record *found = records_find(&profile.records, setup);
    Record record = found ? *found : (Record){0};
    profile_free(&profile);
    return record;
}

static inline int64_t saved_distance(uint64_t seed) {
    return stored_record(course(seed)).distance;
}

static inline int64_t ghost_distance(uint64_t seed) {
    Record result;
    return ghost_file_result(course(seed), &result) ? result.distance : 0;
}

static inline RecordStorage storage_of(const Profile *profile, uint64_t seed) {
    const Record *record = records_find(&profile->records, course(seed));
    assert_non_null(record);
    return record->storage;
}
