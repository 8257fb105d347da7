#include "app/profile/ghost_files.h"

#include "app/profile/saved_file.h"
#include "game/run/replay_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define FOLDER "best/"

typedef struct {
    char text[96];
} FileName;

static FileName name_of(Setup course) {
    FileName name;
    snprintf(name.text, sizeof name.text, FOLDER "%s-%" PRIu64 "-r%d%s%s.replay",
             record_mode_word(course), course.seed, setup_revision(course),
             course.slow ? "-slow" : "", course.no_deaths ? "-no-deaths" : "");
    return name;
}

// The reverse of name_of, for a name without its folder.
static bool course_of(const char *name, Setup *course) {
    char mode[16], seed[24], revision[10];
    if (sscanf(name, "%15[^-]-%23[0123456789]-r%9[0123456789]", mode, seed, revision) != 3)
        return false;
    *course = (Setup){.seed = strtoull(seed, NULL, 10),
                      .revision = (int)strtol(revision, NULL, 10),
                      .slow = strstr(name, "-slow"),
                      .no_deaths = strstr(name, "-no-deaths")};
    return record_mode_named(mode, course) &&
           strcmp(name_of(*course).text + strlen(FOLDER), name) == 0;
}

static bool path_of(Setup course, Path *path, Error *error) {
    return saved_path(FOLDER_DATA, name_of(course).text, path, error);
}

static bool read_ghost(const Path *path, Setup course, Replay *replay, Error *error) {
    *replay = (Replay){0};
    char *text = file_read_text(path->text, MAX_REPLAY_BYTES, error);
    bool parsed = text && replay_parse(path->text, text, replay, error);
    free(text);
    if (!parsed || records_compare_courses(replay->setup, course) == 0) return parsed;
    replay_free(replay);
    return error_at(error, path->text, 0, "was played on another course than its name says");
}

static bool play_ghost(const Path *path, Setup course, Record *result, Error *error) {
    Replay replay;
    if (!read_ghost(path, course, &replay, error)) return false;
    *result = record_of_replay(&replay, (int)daily_seed(file_modified_time(path->text)));
    replay_free(&replay);
    return true;
}

bool ghost_file_read(Setup course, Replay *replay, Error *error) {
    Path path;
    *replay = (Replay){0};
    return !path_of(course, &path, error) || !file_exists(path.text) ||
           read_ghost(&path, course, replay, error);
}

bool ghost_file_result(Setup course, Record *result) {
    Path path;
    Error error;
    return path_of(course, &path, &error) && play_ghost(&path, course, result, &error);
}

int64_t ghost_file_time(Setup course) {
    Path path;
    Error error;
    return path_of(course, &path, &error) ? file_modified_time(path.text) : 0;
}

bool ghost_file_offer(Record *record, const char *replay, Error *error) {
    Path path;
    if (!path_of(record->setup, &path, error) || !folder_prepare(path.text, error)) return false;
    Record old;
    bool readable = play_ghost(&path, record->setup, &old, error);
    if (readable && !record_beats(record, &old)) {
        *record = old;
        return true;
    }
    if (!readable && file_exists(path.text) && !saved_back_up(&path, error)) return false;
    return file_write(path.text, replay, strlen(replay), error);
}

bool ghost_file_remove(Setup course, Error *error) {
    Path path;
    return path_of(course, &path, error) && file_remove(path.text, error);
}

static void list_file(void *context, const char *name) {
    Setup course;
    if (course_of(name, &course)) (void)array_push((Courses *)context, course);
}

Courses ghost_files_list(void) {
    Courses courses = {0};
    Path folder;
    Error error;
    if (saved_path(FOLDER_DATA, FOLDER, &folder, &error))
        folder_list(folder.text, list_file, &courses);
    return courses;
}
