#include "app/window/profile.h"

#include "engine/platform/folders.h"
#include "game/run/replay_text.h"
#include "game/save/records_text.h"
#include "game/save/settings_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SETTINGS_FILE[] = "settings.ini", RECORDS_FILE[] = "records.txt";

// A missing file reads as an empty one.
static char *read_saved(const Path *path, size_t max_bytes, Error *error) {
    if (file_exists(path->text)) return file_read_text(path->text, max_bytes, error);
    char *empty = calloc(1, 1);
    if (!empty) error_set(error, "out of memory");
    return empty;
}

// Frees the text, which is NULL if memory ran out.
static bool write_saved(const Path *path, char *text, Error *error) {
    bool written = text ? file_write(path->text, text, strlen(text), error)
                        : error_set(error, "out of memory");
    free(text);
    return written;
}

// Adds where the copy is to the error, which says what the damage is.
static bool back_up(const Path *path, Error *error) {
    Error damage = *error, failure;
    Path copy;
    if (!file_back_up(path->text, &copy, &failure))
        return error_set(error, "%s; it is left as it is", damage.text);
    error_set(error, "%s; the damaged file is kept as %s", damage.text, copy.text);
    return true;
}

bool profile_load_settings(Profile *profile, Error *error) {
    profile->saved = profile->settings = settings_default();
    Path path;
    if (!folder_path(FOLDER_SETTINGS, SETTINGS_FILE, &path, error)) return false;
    char *text = read_saved(&path, MAX_SETTINGS_BYTES, error);
    bool sound =
        text && settings_parse(path.text, text, &profile->settings, error) == SETTINGS_SOUND;
    profile->saved = profile->settings;
    free(text);
    return sound;
}

void profile_override(Profile *profile, Setting setting, int value) {
    profile->saved.value[setting] = profile->settings.value[setting] = (uint8_t)value;
}

static bool merge_settings(Profile *profile, const Path *path, Error *error) {
    char *text = read_saved(path, MAX_SETTINGS_BYTES, error);
    bool damaged = !text;
    if (damaged && !back_up(path, error)) return false;
    Settings on_disk;
    bool saved =
        (damaged || settings_parse(path->text, text, &on_disk, error) != SETTINGS_NEWER) &&
        write_saved(path,
                    settings_rewrite(damaged ? "" : text, &profile->saved, &profile->settings),
                    error);
    if (saved) profile->saved = profile->settings;
    free(text);
    return saved && !damaged;
}

typedef bool Merge(Profile *profile, const Path *path, Error *error);

static bool under_lock(Profile *profile, Folder folder, const char *name, Merge *merge,
                       Error *error) {
    Path path;
    FolderLock lock;
    if (!folder_path(folder, name, &path, error) || !folder_lock(path.text, &lock, error))
        return false;
    bool merged = merge(profile, &path, error);
    folder_unlock(lock);
    return merged;
}

bool profile_save_settings(Profile *profile, Error *error) {
    return memcmp(&profile->settings, &profile->saved, sizeof profile->saved) == 0 ||
           under_lock(profile, FOLDER_SETTINGS, SETTINGS_FILE, merge_settings, error);
}

static bool best_path(Setup course, Path *path, Error *error) {
    char name[96];
    snprintf(name, sizeof name, "best/%s-%" PRIu64 "-r%d%s%s.replay", mode_name(course.mode),
             course.seed, rules_for(course).revision, course.slow ? "-slow" : "",
             course.no_deaths ? "-no-deaths" : "");
    return folder_path(FOLDER_DATA, name, path, error);
}

static bool read_best(const Path *path, Replay *replay, Error *error) {
    *replay = (Replay){0};
    if (!file_exists(path->text)) return true;
    char *text = file_read_text(path->text, MAX_REPLAY_BYTES, error);
    bool parsed = text && replay_parse(path->text, text, replay, error);
    free(text);
    return parsed;
}

bool profile_load_best(Setup course, Replay *replay, Error *error) {
    Path path;
    *replay = (Replay){0};
    return !best_path(course, &path, error) || read_best(&path, replay, error);
}

static bool save_latest_replay(const Profile *profile, Error *error) {
    const Record *best = records_find(&profile->records, profile->latest.setup);
    if (record_beats(best, &profile->latest)) return true; // another copy has done better
    Path path;
    if (!best_path(best->setup, &path, error) || !folder_prepare(path.text, error)) return false;
    Replay old;
    Error damage;
    if (!read_best(&path, &old, &damage) && !back_up(&path, &damage))
        return error_set(error, "%s", damage.text);
    replay_free(&old);
    return file_write(path.text, profile->latest_replay, strlen(profile->latest_replay), error);
}

static RecordsVerdict read_records(Profile *profile, const Path *path, Error *error) {
    char *text = read_saved(path, MAX_RECORDS_BYTES, error);
    RecordsVerdict verdict =
        text ? records_parse(path->text, text, &profile->records, error) : RECORDS_DAMAGED;
    free(text);
    return verdict;
}

// The records go first: cut short between the two, the game has an older ghost, not a lost score.
static bool merge_records(Profile *profile, const Path *path, Error *error) {
    RecordsVerdict verdict = read_records(profile, path, error);
    if (verdict == RECORDS_UNUSABLE || (verdict == RECORDS_DAMAGED && !back_up(path, error)) ||
        !write_saved(path, records_format(&profile->records), error) ||
        (profile->latest_replay && !save_latest_replay(profile, error)))
        return false;
    free(profile->latest_replay);
    profile->latest_replay = NULL;
    return verdict == RECORDS_SOUND;
}

bool profile_load_records(Profile *profile, Error *error) {
    Path path;
    if (!folder_path(FOLDER_DATA, RECORDS_FILE, &path, error)) return false;
    RecordsVerdict verdict = read_records(profile, &path, error);
    if (verdict != RECORDS_DAMAGED) return verdict == RECORDS_SOUND;
    return under_lock(profile, FOLDER_DATA, RECORDS_FILE, merge_records, error);
}

bool profile_save_records(Profile *profile, Error *error) {
    return !profile->latest_replay ||
           under_lock(profile, FOLDER_DATA, RECORDS_FILE, merge_records, error);
}

bool profile_add_record(Profile *profile, Record record, const Replay *replay, Error *error) {
    char *text = replay_format(replay);
    if (!text || !records_append(&profile->records, record)) {
        free(text);
        return error_set(error, "out of memory");
    }
    records_settle(&profile->records);
    free(profile->latest_replay);
    profile->latest_replay = text;
    profile->latest = record;
    return profile_save_records(profile, error);
}

void profile_sweep(void) {
    static const char *const SUBFOLDERS[] = {".", "best", "replays", "screenshots"};
    Path path;
    Error error;
    if (folder_path(FOLDER_SETTINGS, ".", &path, &error)) file_remove_stale_temps(path.text);
    for (size_t i = 0; i < sizeof SUBFOLDERS / sizeof *SUBFOLDERS; i++)
        if (folder_path(FOLDER_DATA, SUBFOLDERS[i], &path, &error))
            file_remove_stale_temps(path.text);
}

void profile_free(Profile *profile) {
    records_free(&profile->records);
    free(profile->latest_replay);
}
