#include "app/session/autosave.h"

#include "app/profile/unfinished.h"
#include "engine/platform/clock.h"

static const double SAVE_SECONDS = 10;

static bool save_run(SaveTask *task) {
    const Replay *replay = &task->source.recording;
    // Two copies that both went on with one life would have two lives between them.
    if (task->stored && rules_for(replay->setup).one_life && !unfinished_exists(task->run_id)) {
        task->forfeit = FORFEIT_OTHER_COPY;
        return true;
    }
    bool saved = unfinished_save(task->run_id, task->forfeit, replay, &task->error);
    task->stored |= saved;
    return saved;
}

static void save(void *context) {
    SaveTask *task = context;
    task->run_failed = task->keeps_run && !save_run(task);
    task->file_failed = !input_source_save_recording(&task->source, &task->error);
}

static bool has_input(const Replay *replay) {
    ReplayCursor cursor = {0};
    return replay->spans.count > 1 || !input_equal(replay_next(replay, &cursor), (Input){0});
}

static void start_save(Autosave *autosave, const Match *match, Notices *notices) {
    SaveTask *task = &autosave->task;
    const InputSource *source = &match->source;
    autosave->due = false;
    autosave->last_save = clock_seconds();
    task->source.file = input_source_has_file(source) ? source->file : (RecordFile){0};
    task->forfeit = match->forfeit;
    bool has_ended = match->run.state.over && !task->stored;
    task->keeps_run = !match_is_watched(match) && forfeit_can_continue(match->forfeit) &&
                      !has_ended && (task->stored || has_input(&source->recording));
    if (match->is_demo || (!task->keeps_run && !task->source.file.path)) return;
    replay_free(&task->source.recording);
    if (replay_copy(&task->source.recording, &source->recording))
        job_start(&autosave->job, save, task);
    else
        notices_error(notices, &(Error){.text = "out of memory"});
}

// Waits for a save that is under way. True if there is something new to show.
static bool finish_save(Autosave *autosave, Match *match, Notices *notices) {
    const SaveTask *task = &autosave->task;
    if (!job_wait(&autosave->job)) return false;
    bool taken = task->forfeit == FORFEIT_OTHER_COPY;
    bool failed = task->run_failed || task->file_failed, was_failing = autosave->failing;
    if (taken) match->forfeit = FORFEIT_OTHER_COPY;
    if (failed && !was_failing) notices_error(notices, &task->error);
    autosave->failing = failed;
    autosave->run_unsaved = task->run_failed;
    return taken || failed != was_failing;
}

void autosave_begin(Autosave *autosave, uint64_t stored_id) {
    SaveTask *task = &autosave->task;
    job_wait(&autosave->job);
    task->run_id = stored_id ? stored_id : unfinished_new_id();
    task->stored = stored_id;
    task->forfeit = FORFEIT_NONE;
    autosave->due = autosave->failing = autosave->run_unsaved = false;
    autosave->last_save = clock_seconds();
}

void autosave_request(Autosave *autosave) {
    autosave->due = true;
}

bool autosave_update(Autosave *autosave, Match *match, Notices *notices) {
    if (job_is_running(&autosave->job)) return false;
    bool news = finish_save(autosave, match, notices);
    const SaveTask *task = &autosave->task;
    const Run *run = &match->run;
    bool is_behind =
        autosave->failing || (!run->state.over && task->source.recording.ticks != run->state.tick);
    if (autosave->due || task->forfeit != match->forfeit ||
        (is_behind && clock_seconds() >= autosave->last_save + SAVE_SECONDS))
        start_save(autosave, match, notices);
    return news;
}

void autosave_now(Autosave *autosave, Match *match, Notices *notices) {
    finish_save(autosave, match, notices);
    autosave->failing = false; // this is the last chance, so a failure is news again
    start_save(autosave, match, notices);
    finish_save(autosave, match, notices);
}

void autosave_conclude(Autosave *autosave, Match *match, Notices *notices) {
    finish_save(autosave, match, notices);
    if (autosave->task.stored && match->run.rules.one_life) autosave_now(autosave, match, notices);
}

void autosave_discard(Autosave *autosave, Notices *notices) {
    SaveTask *task = &autosave->task;
    Error error;
    job_wait(&autosave->job);
    if (task->stored && !unfinished_remove(task->run_id, &error)) notices_error(notices, &error);
    task->stored = false;
}

void autosave_keep_ended(Autosave *autosave, const Match *match, Notices *notices) {
    SaveTask *task = &autosave->task;
    Error reported_with_record;
    job_wait(&autosave->job);
    bool saved = unfinished_save(task->run_id, FORFEIT_NONE, &match->source.recording,
                                 &reported_with_record);
    if (!saved && match->run.rules.one_life)
        autosave_discard(autosave, notices); // it is alive there
    task->stored = false;
}

void autosave_close(Autosave *autosave) {
    job_wait(&autosave->job);
    replay_free(&autosave->task.source.recording);
}
