#include "game/course/library.h"

#include "game/course/course_text.h"
#include "game/course/trials.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Entry {
    ParsedCourse *parsed;
    atomic_int par;
    struct Entry *older;
} Entry;

// Entries are only ever added, at the front, so reading needs no lock.
static _Atomic(Entry *) newest;

static const Course *keep(ParsedCourse *parsed) {
    for (const Entry *entry = newest; entry; entry = entry->older) {
        const Course *known = &entry->parsed->course;
        if (known->id != parsed->course.id || strcmp(known->text, parsed->text) != 0) continue;
        course_free(parsed);
        return known;
    }
    Entry *entry = calloc(1, sizeof *entry);
    if (!entry) {
        course_free(parsed);
        return NULL;
    }
    entry->parsed = parsed;
    entry->older = newest;
    while (!atomic_compare_exchange_weak(&newest, &entry->older, entry))
        continue;
    return &parsed->course;
}

const Course *library_add(const char *name, const char *text, int *last_line, Error *error) {
    ParsedCourse *parsed = course_parse(name, text, error);
    if (!parsed) return NULL;
    if (last_line) *last_line = parsed->last_line;
    const Course *course = keep(parsed);
    if (!course) error_at(error, name, 0, "out of memory");
    return course;
}

const Course *library_find(uint64_t id) {
    const Trial *trial = trial_with_id(id);
    if (trial) return trial->course;
    for (const Entry *entry = newest; entry; entry = entry->older)
        if (entry->parsed->course.id == id) return &entry->parsed->course;
    return NULL;
}

int library_par(uint64_t id) {
    const Trial *trial = trial_with_id(id);
    if (trial) return trial->par;
    for (Entry *entry = newest; entry; entry = entry->older)
        if (entry->parsed->course.id == id && entry->par) return entry->par;
    return 0;
}

void library_set_par(uint64_t id, int ticks) {
    for (Entry *entry = newest; entry; entry = entry->older)
        if (entry->parsed->course.id == id) entry->par = ticks;
}
