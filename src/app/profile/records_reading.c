#include "app/profile/records_reading.h"

#include "app/profile/ghost_files.h"
#include "app/profile/saved_file.h"
#include "app/profile/stages_file.h"
#include "game/run/replay_text.h"

bool records_file_path(Path *path, Error *error) {
    return saved_path(FOLDER_DATA, "records.txt", path, error);
}

void records_check_ghost(Profile *profile, Record *record) {
    if (setup_revision(record->setup) > rules_latest_revision(record->setup.mode)) return;
    Record ghost;
    if (!ghost_file_result(record->setup, &ghost)) {
        record->storage = RECORD_NO_GHOST;
    } else if (record_beats(&ghost, record)) {
        *record = ghost;
        profile->outdated = true;
    } else {
        record->storage = record_beats(record, &ghost) ? RECORD_OLDER_GHOST : RECORD_STORED;
    }
}

// Playing every ghost at each reading would be slow, so this goes by what was known `before`.
static void note_ghost(Profile *profile, Record *record, const Record *before) {
    record->storage = RECORD_UNCHECKED;
    if (!before || before->storage == RECORD_UNCHECKED) return;
    if (before->storage == RECORD_STORED && record_ties(before, record))
        record->storage = RECORD_STORED;
    else
        records_check_ghost(profile, record);
}

static bool rebuild_record(Setup course, const Record *before, Record *record) {
    if (!before || before->storage != RECORD_STORED)
        return ghost_file_result(course, record) && record_is_worth_keeping(record);
    *record = *before;
    return true;
}

// A record that there is no memory for is still safe in its ghost.
static void take_in_ghosts(Profile *profile, const Records *before) {
    Records *records = &profile->records, rebuilt = {0};
    Courses courses = ghost_files_list();
    for (size_t i = 0; i < courses.count; i++) {
        Setup course = courses.items[i];
        Record *record = records_find(records, course), found;
        if (record && record->storage == RECORD_NO_GHOST)
            note_ghost(profile, record, records_find(before, course));
        if (!record && rebuild_record(course, records_find(before, course), &found))
            records_append(&rebuilt, found);
    }
    for (size_t i = 0; i < rebuilt.count; i++)
        records_append(records, rebuilt.items[i]);
    if (rebuilt.count) {
        records_settle(records);
        profile->outdated = true;
    }
    records_free(&rebuilt);
    array_free(&courses);
}

static bool take_in_unsaved(Profile *profile) {
    bool fitted = true;
    for (size_t i = 0; i < profile->unsaved.count; i++)
        fitted &= records_append(&profile->records, profile->unsaved.items[i].record);
    if (profile->unsaved.count) records_settle(&profile->records);
    return fitted;
}

static void raise_stages(Profile *profile, int passed) {
    if (passed > profile->stages_passed) profile->stages_passed = passed;
}

void profile_note_stages(Profile *profile, const Record *record) {
    raise_stages(profile, record_stages_passed(record));
    if (record->setup.mode == MODE_JOURNEY) stages_file_raise(profile->stages_passed);
}

// Imported records, and those of release 1.1.0, are not in stages.txt.
static void take_in_stages(Profile *profile) {
    raise_stages(profile, stages_file_load());
    for (size_t i = 0; i < profile->records.count; i++)
        raise_stages(profile, record_stages_passed(&profile->records.items[i]));
}

// Nothing comes over from the old records unless it is still stored, so that what another copy has
// deleted stays deleted.
char *records_reread(Profile *profile, const Path *path, Error *error) {
    Records before = profile->records;
    profile->records = (Records){0};
    profile->outdated = false;
    char *text = saved_read(path, MAX_RECORDS_BYTES, error);
    profile->verdict =
        text ? records_parse(path->text, text, &profile->records, error) : RECORDS_UNUSABLE;
    if (!take_in_unsaved(profile)) {
        error_at(error, path->text, 0, "out of memory");
        profile->verdict = RECORDS_UNUSABLE;
    }
    take_in_ghosts(profile, &before);
    records_free(&before);
    take_in_stages(profile);
    profile->outdated |= records_award_medals(&profile->records);
    if (profile->verdict != RECORDS_UNUSABLE) return text;
    saved_leave_alone(error);
    free(text);
    return NULL;
}

bool profile_refresh(Profile *profile, Error *error) {
    Path path;
    if (!records_file_path(&path, error)) return true; // loading and saving report this
    RecordsVerdict before = profile->verdict;
    free(records_reread(profile, &path, error));
    return profile->verdict == RECORDS_SOUND || profile->verdict == before;
}

bool profile_check_ghosts(Profile *profile, Error *error) {
    bool refreshed = profile_refresh(profile, error);
    for (size_t i = 0; i < profile->records.count; i++)
        if (profile->records.items[i].storage == RECORD_UNCHECKED)
            records_check_ghost(profile, &profile->records.items[i]);
    return refreshed;
}

static const char *unsaved_ghost(const Profile *profile, const Record *record) {
    for (size_t i = 0; i < profile->unsaved.count; i++) {
        const UnsavedRun *run = &profile->unsaved.items[i];
        if (run->ghost && records_compare_courses(run->record.setup, record->setup) == 0 &&
            record_ties(&run->record, record))
            return run->ghost;
    }
    return NULL;
}

bool profile_has_unsaved(const Profile *profile, const Record *record) {
    return unsaved_ghost(profile, record);
}

bool profile_load_best(Profile *profile, Setup course, Replay *replay, Error *error) {
    bool refreshed = profile_refresh(profile, error);
    Record *record = records_find(&profile->records, course);
    if (record && record->storage != RECORD_UNSAVED) records_check_ghost(profile, record);
    const char *text = record ? unsaved_ghost(profile, record) : NULL;
    return (text ? replay_parse("ghost", text, replay, error)
                 : ghost_file_read(course, replay, error)) &&
           refreshed;
}
