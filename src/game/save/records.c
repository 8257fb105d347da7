#include "game/save/records.h"

#include <stdlib.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

enum { FIRST_CAPACITY = 256 };

Record record_of(const Run *run, int date) {
    bool classic = run->setup.mode == MODE_CLASSIC;
    return (Record){.setup = run->setup,
                    .revision = run->rules.revision,
                    .score = classic ? run->best_score : run->state.score,
                    .distance = classic ? 0 : run_distance(run),
                    .ticks = run->ticks_played,
                    .deaths = run->deaths,
                    .finished = run->state.finished,
                    .medal = medal_for(run),
                    .date = date};
}

bool record_is_worth_keeping(const Record *record) {
    return record->setup.mode == MODE_CLASSIC ? record->score > 0 : record->distance > 0;
}

bool record_beats(const Record *a, const Record *b) {
    if (a->finished != b->finished) return a->finished;
    if (a->score != b->score) return a->score > b->score;
    if (a->distance != b->distance) return a->distance > b->distance;
    return a->ticks < b->ticks;
}

static int compare_courses(const Record *a, const Record *b) {
    if (a->setup.mode != b->setup.mode) return COMPARE(a->setup.mode, b->setup.mode);
    if (a->setup.seed != b->setup.seed) return COMPARE(a->setup.seed, b->setup.seed);
    if (a->revision != b->revision) return COMPARE(a->revision, b->revision);
    if (a->setup.slow != b->setup.slow) return COMPARE(a->setup.slow, b->setup.slow);
    return COMPARE(a->setup.no_deaths, b->setup.no_deaths);
}

bool record_assisted(const Record *record) {
    return record->setup.slow || record->setup.no_deaths;
}

static Record *find(const Records *records, const Record *course) {
    for (size_t i = 0; i < records->count; i++)
        if (compare_courses(&records->items[i], course) == 0) return &records->items[i];
    return NULL;
}

const Record *records_find(const Records *records, Setup setup) {
    return find(records, &(Record){.setup = setup, .revision = rules_for(setup).revision});
}

static bool ranks_above(const Record *a, const Record *b) {
    return record_assisted(a) != record_assisted(b) ? record_assisted(b) : record_beats(a, b);
}

int records_top(const Records *records, Mode mode, const Record *top[], int room) {
    int count = 0;
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record->setup.mode != mode) continue;
        int place = count;
        for (; place > 0 && ranks_above(record, top[place - 1]); place--)
            if (place < room) top[place] = top[place - 1];
        if (place < room) top[place] = record;
        if (count < room) count++;
    }
    return count;
}

bool records_append(Records *records, Record record) {
    if (records->count == records->capacity) {
        size_t capacity = records->capacity ? records->capacity * 2 : FIRST_CAPACITY;
        Record *items = realloc(records->items, capacity * sizeof *items);
        if (!items) return false;
        records->items = items;
        records->capacity = capacity;
    }
    records->items[records->count++] = record;
    return true;
}

static int by_course_then_best(const void *a, const void *b) {
    int order = compare_courses(a, b);
    return order ? order : record_beats(b, a) - record_beats(a, b);
}

void records_settle(Records *records) {
    if (records->count == 0) return;
    qsort(records->items, records->count, sizeof *records->items, by_course_then_best);
    size_t kept = 1;
    for (size_t i = 1; i < records->count; i++)
        if (compare_courses(&records->items[kept - 1], &records->items[i]) != 0)
            records->items[kept++] = records->items[i];
    records->count = kept;
}

void records_free(Records *records) {
    free(records->items);
    *records = (Records){0};
}
