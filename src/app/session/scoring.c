#include "app/session/scoring.h"

#include "app/profile/ghost_files.h"

static const double MIN_RANDOM_SECONDS = 10; // a random course that is left sooner is not kept
enum { MAX_RUNS_WITHOUT_PROGRESS = 3 };

// With `holds_record`, the course's best is this run as it was left, and beating that is no news.
static bool keep(Profile *profile, Record record, const Replay *replay, bool holds_record,
                 Notices *notices) {
    if (!record_is_worth_keeping(&record)) return false;
    Error error;
    if (!profile_refresh(profile, &error)) notices_error(notices, &error);
    const Record *best = records_find(&profile->records, record.setup), *leader = NULL;
    records_top(&profile->records, record.setup.mode, &leader, 1);
    if (best && !record_beats(&record, best))
        return holds_record && best == leader && best->score == record.score &&
               best->distance == record.distance;
    // Any first run on a seed is its best, so that is news only if it also leads the mode. Times on
    // different courses do not compare.
    bool is_news = (best && !holds_record) || !leader || record.setup.mode == MODE_COURSE ||
                   record_beats(&record, leader);
    if (is_news && record.setup.mode == MODE_CLASSIC)
        notices_show(notices, "New best: %d", record.score);
    if (!profile_add_record(profile, record, replay, &error)) notices_error(notices, &error);
    return is_news;
}

bool scoring_keep_record(Profile *profile, const Match *match, Notices *notices) {
    const Run *run = &match->run;
    if (match_is_watched(match) || match->forfeit || match->source.recording_cut) return false;
    if (match->is_random && !run->state.death && run_seconds(run) < MIN_RANDOM_SECONDS)
        return false;
    Record record = record_of(run, (int)fresh_seed(MODE_DAILY));
    profile_note_stages(profile, &record);
    return keep(profile, record, &match->source.recording, match->holds_record, notices);
}

// A tie is offered too, as its score may have been stored without its ghost. False while the run's
// file is all that there is of that ghost.
static bool keep_ended(Profile *profile, uint64_t id, Notices *notices) {
    UnfinishedRun ended;
    Replay replay;
    Error error;
    if (!unfinished_load(id, &ended, &replay, &error)) return true; // its own copy has seen to it
    Record record = record_of(&ended.run, (int)fresh_seed(MODE_DAILY));
    const Record *best = records_find(&profile->records, record.setup);
    if (profile_has_unsaved(profile, &record))
        profile_save_records(profile, &error); // its failure has been reported
    else if (!ended.forfeit && record_is_worth_keeping(&record) &&
             !(best && record_beats(best, &record)) &&
             !profile_add_record(profile, record, &replay, &error))
        notices_error(notices, &error);
    replay_free(&replay);
    return !profile_has_unsaved(profile, &record);
}

void scoring_list_unfinished(Profile *profile, UnfinishedList *list, Notices *notices) {
    Error error;
    if (!unfinished_list(list, &error)) notices_error(notices, &error);
    size_t kept = 0, without_progress = 0;
    for (size_t i = 0; i < list->count; i++) {
        const UnfinishedRun *each = &list->items[i];
        bool over = each->run.state.over;
        Record so_far = record_of(&each->run, 0); // a kill may have kept it from being noted
        if (!each->forfeit) profile_note_stages(profile, &so_far);
        if (over && !keep_ended(profile, each->id, notices)) continue;
        if (!over &&
            (run_has_progress(&each->run) || ++without_progress <= MAX_RUNS_WITHOUT_PROGRESS))
            list->items[kept++] = *each;
        else if (!unfinished_remove(each->id, &error))
            notices_error(notices, &error);
    }
    list->count = kept;
}

bool scoring_delete_record(Profile *profile, Setup course, Error *error) {
    UnfinishedList list = {0};
    unfinished_list(&list, error);
    bool removed = true;
    for (size_t i = 0; removed && i < list.count; i++) {
        const UnfinishedRun *each = &list.items[i];
        if (each->run.state.over && records_compare_courses(each->run.setup, course) == 0)
            removed = unfinished_remove(each->id, error);
    }
    array_free(&list);
    return removed && profile_delete_record(profile, course, error);
}

Mode scoring_last_mode(const Records *records, const UnfinishedList *unfinished) {
    Mode mode = MODE_JOURNEY;
    int64_t latest = 0;
    if (unfinished->count) {
        mode = unfinished->items[0].run.setup.mode;
        latest = unfinished_id_time(unfinished->items[0].id);
    }
    int date = (int)daily_seed(latest);
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record->date < date) continue;
        int64_t time = ghost_file_time(record->setup); // a record has only its day
        if (record->date == date && time <= latest) continue;
        mode = record->setup.mode;
        date = record->date;
        latest = time;
    }
    return mode;
}
