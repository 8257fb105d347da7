#include "game/ui/menu/record_list.h"

static int compare_places(const void *first, const void *second) {
    const Record *a = first, *b = second;
    int by_seed = (a->setup.seed < b->setup.seed) - (a->setup.seed > b->setup.seed);
    if (a->setup.mode != b->setup.mode) return (int)a->setup.mode - (int)b->setup.mode;
    if (a->setup.practice_stage != b->setup.practice_stage)
        return a->setup.practice_stage - b->setup.practice_stage;
    if (a->setup.mode == MODE_COURSE && a->date != b->date) return b->date - a->date;
    if (a->setup.mode == MODE_DAILY && by_seed) return by_seed;
    int by_rank = records_compare_ranks(a, b);
    return by_rank ? by_rank : by_seed;
}

bool record_list_fill(RecordList *list, const Records *records) {
    list->count = 0;
    for (size_t i = 0; i < records->count; i++)
        if (!array_push(list, records->items[i])) return false;
    if (list->count) qsort(list->items, list->count, sizeof *list->items, compare_places);
    return true;
}

ListRange record_list_mode(const RecordList *list, Mode mode) {
    ListRange range = {0};
    for (size_t i = 0; i < list->count; i++) {
        range.first += list->items[i].setup.mode < mode;
        range.count += list->items[i].setup.mode == mode;
    }
    return range;
}
