#include "app/profile.h"

#include "platform/folders.h"
#include "play/records_text.h"
#include "play/replay_text.h"
#include "play/settings_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SETTINGS_FILE[] = "settings.ini", RECORDS_FILE[] = "records.txt";

// A missing file reads as an empty one.
static char *read_saved(const Path *path, size_t bytes_most, Problem *problem) {
    if (file_exists(path->text)) return file_read_text(path->text, bytes_most, problem);
    char *empty = calloc(1, 1);
    if (!empty) problem_set(problem, "out of memory");
    return empty;
}

// Frees the text, which is NULL if memory ran out.
static bool write_saved(const Path *path, char *text, Problem *problem) {
    bool written = text ? file_write(path->text, text, strlen(text), problem)
                        : problem_set(problem, "out of memory");
    free(text);
    return written;
}

// Adds where the copy is to the problem, which says what the damage is.
static bool keep_aside(const Path *path, Problem *problem) {
    Problem damage = *problem, failure;
    Path copy;
    if (!file_keep_aside(path->text, &copy, &failure))
        return problem_set(problem, "%s; it is left as it is", damage.text);
    problem_set(problem, "%s; the damaged file is kept as %s", damage.text, copy.text);
    return true;
}

bool profile_load_settings(Profile *profile, Problem *problem) {
    profile->saved = profile->settings = settings_default();
    Path path;
    if (!folder_path(FOLDER_SETTINGS, SETTINGS_FILE, &path, problem)) return false;
    char *text = read_saved(&path, SETTINGS_BYTES_MOST, problem);
    bool sound =
        text && settings_parse(path.text, text, &profile->settings, problem) == SETTINGS_SOUND;
    profile->saved = profile->settings;
    free(text);
    return sound;
}

void profile_override(Profile *profile, Setting setting, int value) {
    profile->saved.value[setting] = profile->settings.value[setting] = (uint8_t)value;
}

static bool merge_settings(Profile *profile, const Path *path, Problem *problem) {
    char *text = read_saved(path, SETTINGS_BYTES_MOST, problem);
    bool damaged = !text;
    if (damaged && !keep_aside(path, problem)) return false;
    Settings on_disk;
    bool saved =
        (damaged || settings_parse(path->text, text, &on_disk, problem) != SETTINGS_NEWER) &&
        write_saved(path,
                    settings_rewrite(damaged ? "" : text, &profile->saved, &profile->settings),
                    problem);
    if (saved) profile->saved = profile->settings;
    free(text);
    return saved && !damaged;
}

typedef bool Merge(Profile *profile, const Path *path, Problem *problem);

static bool under_lock(Profile *profile, Folder folder, const char *name, Merge *merge,
                       Problem *problem) {
    Path path;
    FolderLock lock;
    if (!folder_path(folder, name, &path, problem) || !folder_lock(path.text, &lock, problem))
        return false;
    bool merged = merge(profile, &path, problem);
    folder_unlock(lock);
    return merged;
}

bool profile_save_settings(Profile *profile, Problem *problem) {
    return memcmp(&profile->settings, &profile->saved, sizeof profile->saved) == 0 ||
           under_lock(profile, FOLDER_SETTINGS, SETTINGS_FILE, merge_settings, problem);
}

static bool best_path(Setup course, Path *path, Problem *problem) {
    char name[96];
    snprintf(name, sizeof name, "best/%s-%" PRIu64 "-r%d%s%s.replay", mode_name(course.mode),
             course.seed, rules_for(course).revision, course.slow ? "-slow" : "",
             course.no_deaths ? "-no-deaths" : "");
    return folder_path(FOLDER_DATA, name, path, problem);
}

static bool read_best(const Path *path, Replay *replay, Problem *problem) {
    *replay = (Replay){0};
    if (!file_exists(path->text)) return true;
    char *text = file_read_text(path->text, REPLAY_BYTES_MOST, problem);
    bool parsed = text && replay_parse(path->text, text, replay, problem);
    free(text);
    return parsed;
}

bool profile_load_best(Setup course, Replay *replay, Problem *problem) {
    Path path;
    *replay = (Replay){0};
    return !best_path(course, &path, problem) || read_best(&path, replay, problem);
}

static bool save_latest_replay(const Profile *profile, Problem *problem) {
    const Record *best = records_find(&profile->records, profile->latest.setup);
    if (record_beats(best, &profile->latest)) return true; // another copy has done better
    Path path;
    if (!best_path(best->setup, &path, problem) || !folder_prepare(path.text, problem))
        return false;
    Replay old;
    Problem damage;
    if (!read_best(&path, &old, &damage) && !keep_aside(&path, &damage))
        return problem_set(problem, "%s", damage.text);
    replay_free(&old);
    return file_write(path.text, profile->latest_replay, strlen(profile->latest_replay), problem);
}

static RecordsVerdict read_records(Profile *profile, const Path *path, Problem *problem) {
    char *text = read_saved(path, RECORDS_BYTES_MOST, problem);
    RecordsVerdict verdict =
        text ? records_parse(path->text, text, &profile->records, problem) : RECORDS_DAMAGED;
    free(text);
    return verdict;
}

// The records go first: cut short between the two, the game has an older ghost, not a lost score.
static bool merge_records(Profile *profile, const Path *path, Problem *problem) {
    RecordsVerdict verdict = read_records(profile, path, problem);
    if (verdict == RECORDS_UNUSABLE || (verdict == RECORDS_DAMAGED && !keep_aside(path, problem)) ||
        !write_saved(path, records_format(&profile->records), problem) ||
        (profile->latest_replay && !save_latest_replay(profile, problem)))
        return false;
    free(profile->latest_replay);
    profile->latest_replay = NULL;
    return verdict == RECORDS_SOUND;
}

bool profile_load_records(Profile *profile, Problem *problem) {
    Path path;
    if (!folder_path(FOLDER_DATA, RECORDS_FILE, &path, problem)) return false;
    RecordsVerdict verdict = read_records(profile, &path, problem);
    if (verdict != RECORDS_DAMAGED) return verdict == RECORDS_SOUND;
    return under_lock(profile, FOLDER_DATA, RECORDS_FILE, merge_records, problem);
}

bool profile_save_records(Profile *profile, Problem *problem) {
    return !profile->latest_replay ||
           under_lock(profile, FOLDER_DATA, RECORDS_FILE, merge_records, problem);
}

bool profile_add_record(Profile *profile, Record record, const Replay *replay, Problem *problem) {
    char *text = replay_format(replay);
    if (!text || !records_append(&profile->records, record)) {
        free(text);
        return problem_set(problem, "out of memory");
    }
    records_settle(&profile->records);
    free(profile->latest_replay);
    profile->latest_replay = text;
    profile->latest = record;
    return profile_save_records(profile, problem);
}

void profile_sweep(void) {
    static const char *const SUBFOLDERS[] = {".", "best", "replays", "screenshots"};
    Path path;
    Problem problem;
    if (folder_path(FOLDER_SETTINGS, ".", &path, &problem)) file_sweep_drafts(path.text);
    for (size_t i = 0; i < sizeof SUBFOLDERS / sizeof *SUBFOLDERS; i++)
        if (folder_path(FOLDER_DATA, SUBFOLDERS[i], &path, &problem)) file_sweep_drafts(path.text);
}

void profile_free(Profile *profile) {
    records_free(&profile->records);
    free(profile->latest_replay);
}
