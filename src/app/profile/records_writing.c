// Adds and deletes a profile's records. Ghosts change first: if the game is killed there, the
// record is mended from its ghost, or marked as having none.
#include "app/profile/profile.h"

#include "app/profile/ghost_files.h"
#include "app/profile/records_reading.h"
#include "app/profile/saved_file.h"
#include "game/run/replay_text.h"

static bool store_ghosts(Profile *profile, Error *error) {
    bool all = true;
    for (size_t i = 0; i < profile->unsaved.count; i++) {
        UnsavedRun *run = &profile->unsaved.items[i];
        if (!run->ghost) continue;
        Error failure;
        if (ghost_file_offer(&run->record, run->ghost, &failure)) {
            run->record.storage = RECORD_STORED;
            free(run->ghost);
            run->ghost = NULL;
        } else {
            all = error_set(error, "%s", failure.text);
        }
    }
    return all;
}

// A run is safe once its ghost is stored. One that came with none is safe in records.txt.
static void forget_stored_runs(Profile *profile, bool file_written) {
    size_t kept = 0;
    for (size_t i = 0; i < profile->unsaved.count; i++) {
        UnsavedRun run = profile->unsaved.items[i];
        if (run.ghost || (run.record.storage == RECORD_UNSAVED && !file_written))
            profile->unsaved.items[kept++] = run;
    }
    profile->unsaved.count = kept;
}

static void forget_course(Profile *profile, Setup course) {
    size_t kept = 0;
    for (size_t i = 0; i < profile->unsaved.count; i++) {
        UnsavedRun run = profile->unsaved.items[i];
        if (records_compare_courses(run.record.setup, course) == 0)
            free(run.ghost);
        else
            profile->unsaved.items[kept++] = run;
    }
    profile->unsaved.count = kept;
}

// `deleted` may be NULL. A damaged file is mended, and that is reported as a failure.
static bool write_file(Profile *profile, const Path *path, const Setup *deleted, Error *error) {
    char *text = records_reread(profile, path, error);
    Records *records = &profile->records;
    if (deleted) records_remove(records, *deleted);
    bool sound = profile->verdict == RECORDS_SOUND;
    bool written = text && (sound || saved_back_up(path, error)) &&
                   saved_write(path, records_rewrite(text, records), error);
    free(text);
    forget_stored_runs(profile, written);
    for (size_t i = 0; written && i < records->count; i++)
        if (records->items[i].storage == RECORD_UNSAVED) {
            records->items[i].storage = RECORD_NO_GHOST;
            records_check_ghost(profile, &records->items[i]);
        }
    profile->outdated = !written;
    if (written) profile->verdict = RECORDS_SOUND;
    return written && sound;
}

static bool lock_records(Path *path, FolderLock *lock, Error *error) {
    return records_file_path(path, error) && folder_lock(path->text, lock, error);
}

bool profile_save_records(Profile *profile, Error *error) {
    if (profile->unsaved.count == 0 && !profile->outdated) return true;
    Path path;
    FolderLock lock;
    if (!lock_records(&path, &lock, error)) {
        Error ignored;
        profile_refresh(profile, &ignored); // so that the unsaved runs are listed
        return false;
    }
    bool ghosts_stored = store_ghosts(profile, error);
    bool written = write_file(profile, &path, NULL, error);
    folder_unlock(lock);
    return ghosts_stored && written;
}

bool profile_load_records(Profile *profile, Error *error) {
    Path path;
    if (!records_file_path(&path, error)) return false;
    free(records_reread(profile, &path, error));
    profile->outdated |= profile->verdict == RECORDS_DAMAGED;
    return profile->verdict != RECORDS_UNUSABLE && profile_save_records(profile, error);
}

bool profile_queue_run(Profile *profile, Record record, char *ghost) {
    record.storage = RECORD_UNSAVED;
    if (array_push(&profile->unsaved, (UnsavedRun){record, ghost})) return true;
    free(ghost);
    return false;
}

bool profile_add_record(Profile *profile, Record record, const Replay *replay, Error *error) {
    const Record *best = records_find(&profile->records, record.setup);
    char *ghost = replay_format(replay);
    if (ghost && best && record_beats(&record, best)) forget_course(profile, record.setup);
    if (!ghost || !profile_queue_run(profile, record, ghost))
        return error_set(error, "out of memory");
    return profile_save_records(profile, error);
}

// A record that was never stored needs no change to the file, which may well be refused.
bool profile_delete_record(Profile *profile, Setup course, Error *error) {
    Path path;
    FolderLock lock;
    if (!lock_records(&path, &lock, error)) return false;
    bool deleted = ghost_file_remove(course, error);
    if (deleted) {
        forget_course(profile, course);
        free(records_reread(profile, &path, error));
        deleted =
            !records_find(&profile->records, course) || write_file(profile, &path, &course, error);
    }
    folder_unlock(lock);
    Error ignored;
    if (!deleted) profile_refresh(profile, &ignored);
    return deleted;
}
