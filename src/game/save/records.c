#include "game/save/records.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

Record record_of(const Run *run, int date) {
    bool classic = run->setup.mode == MODE_CLASSIC;
    return (Record){.setup = run->setup,
                    .score = classic ? run->best_score : run->state.score,
                    .distance = classic ? 0 : run_distance(run),
                    .ticks = run->ticks_played,
                    .deaths = run->deaths,
                    .finished = run->state.finished,
                    .medal = medal_for(run),
                    .date = date};
}

Record record_of_replay(const Replay *replay, int date) {
    Run run = run_start(replay->setup);
    ReplayCursor cursor = {0};
    for (int64_t tick = 0; tick < replay->ticks && !run.state.over; tick++)
        run_step(&run, replay_next(replay, &cursor));
    return record_of(&run, date);
}

bool record_is_worth_keeping(const Record *record) {
    if (record->setup.mode == MODE_COURSE) return record->finished;
    return record->setup.mode == MODE_CLASSIC ? record->score > 0 : record->distance > 0;
}

bool record_beats(const Record *a, const Record *b) {
    if (a->finished != b->finished) return a->finished;
    if (a->setup.mode == MODE_COURSE && a->finished && a->ticks != b->ticks)
        return a->ticks < b->ticks;
    if (a->score != b->score) return a->score > b->score;
    if (a->distance != b->distance) return a->distance > b->distance;
    return a->ticks < b->ticks;
}

bool record_ties(const Record *a, const Record *b) {
    return !record_beats(a, b) && !record_beats(b, a);
}

bool record_assisted(const Record *record) {
    return record->setup.slow || record->setup.no_deaths;
}

int record_stages_passed(const Record *record) {
    if (record->setup.mode != MODE_JOURNEY) return 0;
    if (record->setup.practice_stage) return record->finished ? record->setup.practice_stage : 0;
    int64_t passed = (record->distance + START_BLOCK) / JOURNEY_STAGE_BLOCKS;
    return passed < STAGE_COUNT ? (int)passed : STAGE_COUNT - !record->finished;
}

const char *record_storage_note(const Record *record) {
    switch (record->storage) {
    case RECORD_OLDER_GHOST: return "older ghost";
    case RECORD_NO_GHOST: return "no ghost";
    case RECORD_UNSAVED: return "not saved";
    default: return "";
    }
}

const char *record_mode_word(Setup setup) {
    static const char *const STAGES[STAGE_COUNT] = {"stage1", "stage2", "stage3", "stage4",
                                                    "stage5"};
    return setup.practice_stage ? STAGES[setup.practice_stage - 1] : mode_name(setup.mode);
}

bool record_mode_named(const char *word, Setup *setup) {
    for (int stage = 0; stage <= STAGE_COUNT; stage++) {
        setup->mode = stage ? MODE_JOURNEY : MODE_COURSE;
        setup->practice_stage = stage;
        if (strcmp(word, record_mode_word(*setup)) == 0) return true;
    }
    setup->practice_stage = 0;
    return mode_named(word, &setup->mode);
}

int records_compare_courses(Setup a, Setup b) {
    if (a.mode != b.mode) return COMPARE(a.mode, b.mode);
    if (a.practice_stage != b.practice_stage) return COMPARE(a.practice_stage, b.practice_stage);
    if (a.seed != b.seed) return COMPARE(a.seed, b.seed);
    int revisions = COMPARE(setup_revision(a), setup_revision(b));
    if (revisions) return revisions;
    return a.slow != b.slow ? COMPARE(a.slow, b.slow) : COMPARE(a.no_deaths, b.no_deaths);
}

static int by_course(const void *a, const void *b) {
    return records_compare_courses(((const Record *)a)->setup, ((const Record *)b)->setup);
}

Record *records_find(const Records *records, Setup setup) {
    if (records->count == 0) return NULL;
    return bsearch(&(Record){.setup = setup}, records->items, records->count, sizeof(Record),
                   by_course);
}

static bool ranks_above(const Record *a, const Record *b) {
    int latest = rules_latest_revision(a->setup.mode);
    int revision_a = setup_revision(a->setup), revision_b = setup_revision(b->setup);
    if (revision_a != revision_b)
        return revision_b != latest && (revision_a == latest || revision_a > revision_b);
    return record_assisted(a) != record_assisted(b) ? record_assisted(b) : record_beats(a, b);
}

int records_compare_ranks(const Record *a, const Record *b) {
    int order = ranks_above(b, a) - ranks_above(a, b);
    return order ? order : by_course(a, b);
}

int records_top(const Records *records, Mode mode, const Record *top[], int room) {
    int count = 0;
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record->setup.mode != mode || record->setup.practice_stage) continue;
        int place = count;
        for (; place > 0 && ranks_above(record, top[place - 1]); place--)
            if (place < room) top[place] = top[place - 1];
        if (place < room) top[place] = record;
        if (count < room) count++;
    }
    return count;
}

bool records_append(Records *records, Record record) {
    return array_push(records, record);
}

// Of equal results, the first to be set keeps the record.
static int by_course_then_best(const void *first, const void *second) {
    const Record *a = first, *b = second;
    if (by_course(a, b)) return by_course(a, b);
    if (!record_ties(a, b)) return record_beats(a, b) ? -1 : 1;
    return a->date != b->date ? COMPARE(a->date, b->date) : COMPARE(a->storage, b->storage);
}

void records_settle(Records *records) {
    if (records->count == 0) return;
    qsort(records->items, records->count, sizeof *records->items, by_course_then_best);
    size_t kept = 1;
    for (size_t i = 1; i < records->count; i++) {
        Record *best = &records->items[kept - 1], next = records->items[i];
        if (by_course(best, &next) != 0)
            records->items[kept++] = next;
        else if (next.medal > best->medal &&
                 (best->setup.mode == MODE_COURSE || record_ties(best, &next)))
            best->medal = next.medal; // a run on a course has none until the course is solved
    }
    records->count = kept;
}

bool records_award_medals(Records *records) {
    bool awarded = false;
    for (size_t i = 0; i < records->count; i++) {
        Record *record = &records->items[i];
        if (record->setup.mode != MODE_COURSE || !record->finished ||
            setup_revision(record->setup) != rules_latest_revision(MODE_COURSE))
            continue;
        Medal earned = medal_for_time(record->setup.seed, record->ticks);
        awarded |= earned > record->medal;
        if (earned > record->medal) record->medal = earned;
    }
    return awarded;
}

void records_remove(Records *records, Setup setup) {
    Record *record = records_find(records, setup);
    if (!record) return;
    const Record *last = &records->items[--records->count];
    memmove(record, record + 1, (size_t)(last - record) * sizeof *record);
}

void records_free(Records *records) {
    array_free(records);
}
