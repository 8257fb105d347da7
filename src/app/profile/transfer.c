#include "app/profile/transfer.h"

#include "app/profile/ghost_files.h"
#include "app/profile/unfinished.h"
#include "game/run/replay_text.h"
#include "game/save/archive.h"

#include <string.h>
#include <time.h>

// Sets in `settings` whatever differs between `before` and `after`.
static void apply_changes(Settings *settings, const Settings *before, const Settings *after) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (after->value[setting] != before->value[setting])
            settings->value[setting] = after->value[setting];
    if (memcmp(&after->bindings, &before->bindings, sizeof after->bindings) != 0)
        settings->bindings = after->bindings;
    if (strcmp(after->theme.text, before->theme.text) != 0) settings->theme = after->theme;
}

// The profile's own settings would include those of the command line.
static Settings chosen_settings(const Profile *profile) {
    Profile stored = {0};
    Error ignored;
    profile_load_settings(&stored, &ignored);
    apply_changes(&stored.settings, &profile->saved, &profile->settings);
    return stored.settings;
}

// One that cannot be read is left out, and one that is over goes as a ghost.
static bool gather_unfinished(Archive *archive) {
    UnfinishedList list = {0};
    Error ignored;
    unfinished_list(&list, &ignored);
    bool fitted = true;
    for (size_t i = list.count; fitted && i-- > 0;) {
        UnfinishedRun run;
        Replay replay;
        if (list.items[i].run.state.over ||
            !unfinished_load(list.items[i].id, &run, &replay, &ignored))
            continue;
        fitted = archive_add_replay(&archive->unfinished,
                                    unfinished_run_format(run.id, run.forfeit, &replay));
        replay_free(&replay);
    }
    array_free(&list);
    return fitted;
}

static bool gather_runs(const Profile *profile, Archive *archive) {
    bool fitted = true;
    for (size_t i = 0; fitted && i < profile->records.count; i++) {
        Record record = profile->records.items[i];
        Replay replay;
        Error ignored; // a damaged ghost is left out, and its score still goes
        ghost_file_read(record.setup, &replay, &ignored);
        fitted =
            records_append(&archive->records, record) &&
            (replay.ticks == 0 || archive_add_replay(&archive->ghosts, replay_format(&replay)));
        replay_free(&replay);
    }
    for (size_t i = 0; fitted && i < profile->unsaved.count; i++) {
        const char *ghost = profile->unsaved.items[i].ghost;
        fitted = !ghost || archive_add_replay(&archive->ghosts, strdup(ghost));
    }
    return fitted;
}

// An export that passes the limits of an import would be no backup.
static bool check_importable(const char *text, Error *error) {
    if (strlen(text) > MAX_ARCHIVE_BYTES)
        return error_set(error, "cannot export: over the limit of %d bytes", MAX_ARCHIVE_BYTES);
    Archive archive;
    bool parsed = archive_parse("export", text, &archive, error);
    archive_free(&archive);
    return parsed;
}

char *transfer_export(Profile *profile, Error *error) {
    profile_refresh(profile, error);
    Archive archive = {.settings = chosen_settings(profile)};
    char *text = gather_runs(profile, &archive) && gather_unfinished(&archive)
                     ? archive_format(&archive)
                     : NULL;
    archive_free(&archive);
    if (text ? check_importable(text, error) : error_set(error, "out of memory")) return text;
    free(text);
    return NULL;
}

// What a ghost is worth comes from playing it, whatever the archive's records say. `results`
// gathers the outcomes.
static bool queue_ghost(Profile *profile, const Archive *archive, const char *text,
                        Records *results) {
    Replay replay;
    Error error;
    if (!replay_parse("", text, &replay, &error)) return false;
    Record record = record_of_replay(&replay, (int)daily_seed(time(NULL)));
    replay_free(&replay);
    if (!record_is_worth_keeping(&record)) return true;
    const Record *listed = records_find(&archive->records, record.setup);
    if (listed && record_ties(listed, &record)) {
        record.date = listed->date;
        // The ghost alone gives none until its course has been solved.
        if (record.setup.mode == MODE_COURSE && !record.medal) record.medal = listed->medal;
    }
    char *copy = strdup(text);
    return copy && profile_queue_run(profile, record, copy) && records_append(results, record);
}

static bool queue_runs(Profile *profile, const Archive *archive, int *improved) {
    Records results = {0};
    bool fitted = true;
    for (size_t i = 0; fitted && i < archive->ghosts.count; i++)
        fitted = queue_ghost(profile, archive, archive->ghosts.items[i], &results);
    for (size_t i = 0; fitted && i < archive->records.count; i++)
        fitted = records_append(&results, archive->records.items[i]);
    records_settle(&results);
    for (size_t i = 0; fitted && i < results.count; i++) {
        const Record *result = &results.items[i];
        const Record *here = records_find(&profile->records, result->setup);
        if (here && !record_beats(result, here)) continue;
        ++*improved;
        if (result->storage == RECORD_NO_GHOST) fitted = profile_queue_run(profile, *result, NULL);
    }
    records_free(&results);
    return fitted;
}

// Whether this run, or what became of it, is among the unfinished runs or is its course's best.
// Its id cannot tell, as Continue gives a run a new one.
static bool is_here(const Replay *replay) {
    UnfinishedList list = {0};
    Replay here;
    Error ignored;
    ghost_file_read(replay->setup, &here, &ignored);
    bool found = replay_starts_with(&here, replay) && here.ticks > replay->ticks;
    replay_free(&here);
    unfinished_list(&list, &ignored);
    for (size_t i = 0; !found && i < list.count; i++) {
        UnfinishedRun run;
        if (!setup_same_course(list.items[i].run.setup, replay->setup) ||
            !unfinished_load(list.items[i].id, &run, &here, &ignored))
            continue;
        found = replay_starts_with(&here, replay);
        replay_free(&here);
    }
    array_free(&list);
    return found;
}

static bool import_unfinished(const char *text, int *added, Error *error) {
    UnfinishedRun run;
    Replay replay;
    if (!unfinished_run_parse("import", text, &run, &replay, error)) return false;
    if (run.run.rules.one_life) run.forfeit = FORFEIT_IMPORTED;
    bool is_new = !is_here(&replay);
    uint64_t id = unfinished_exists(run.id) ? unfinished_new_id() : run.id;
    bool saved = !is_new || unfinished_save(id, run.forfeit, &replay, error);
    *added += is_new && saved;
    replay_free(&replay);
    return saved;
}

bool transfer_import(Profile *profile, const char *name, const char *text, Imported *imported,
                     Error *error) {
    *imported = (Imported){0};
    Archive archive;
    if (!archive_parse(name, text, &archive, error)) return false;
    Error failure;
    profile_check_ghosts(profile, &failure);
    Settings defaults = settings_default();
    apply_changes(&profile->settings, &defaults, &archive.settings);

    // Each part is tried, whichever others fail.
    bool whole =
        queue_runs(profile, &archive, &imported->records) || error_set(error, "out of memory");
    if (!profile_save_settings(profile, &failure)) whole = error_set(error, "%s", failure.text);
    if (!profile_save_records(profile, &failure)) whole = error_set(error, "%s", failure.text);
    for (size_t i = 0; i < archive.unfinished.count; i++)
        if (!import_unfinished(archive.unfinished.items[i], &imported->unfinished_runs, &failure))
            whole = error_set(error, "%s", failure.text);
    archive_free(&archive);
    return whole;
}
