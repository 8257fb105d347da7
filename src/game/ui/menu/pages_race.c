// The result of a race: who won, and everyone's splits.
#include "game/ui/menu/pages.h"

#include "game/ui/menu/wording.h"

#include <inttypes.h>

enum { MAX_SPLITS = STAGE_COUNT };

typedef struct {
    const char *name;
    const Timeline *timeline;
    Record record;
    int rival; // or -1 for the run on the screen
} Runner;

typedef struct {
    Runner runners[1 + MAX_GHOSTS]; // the winner first
    int count;
} Standings;

// Of runners who tie, the first to be added leads.
static void add_runner(Standings *standings, const char *name, const Timeline *timeline,
                       int rival) {
    Runner runner = {name, timeline, record_of(&timeline->end, 0), rival};
    int place = standings->count++;
    for (; place > 0 && record_beats(&runner.record, &standings->runners[place - 1].record);
         place--)
        standings->runners[place] = standings->runners[place - 1];
    standings->runners[place] = runner;
}

// In whatever decided the race, as record_beats does.
static Wording margin(const Record *winner, const Record *loser, int ticks_per_second) {
    Wording words;
    int points = winner->score - loser->score;
    bool on_time =
        winner->setup.mode == MODE_COURSE && winner->finished && winner->ticks != loser->ticks;
    if (winner->finished != loser->finished)
        PRINT_TO(words.text, "reaching the end");
    else if (points && !on_time)
        PRINT_TO(words.text, "%d point%s", points, points == 1 ? "" : "s");
    else if (winner->distance != loser->distance && !on_time)
        PRINT_TO(words.text, "%" PRId64 " m", winner->distance - loser->distance);
    else
        PRINT_TO(words.text, "%.2f s", (double)(loser->ticks - winner->ticks) / ticks_per_second);
    return words;
}

static void give_verdict(Table *table, const Standings *standings, const Run *run) {
    const Runner *winner = standings->runners, *other = winner + 1;
    while (winner->rival >= 0 && other->rival >= 0)
        other++;
    if (record_ties(&winner->record, &other->record))
        PRINT_TO(table->caption, "A dead heat with %s", other->name);
    else
        PRINT_TO(table->caption, "%s won by %s", winner->name,
                 margin(&winner->record, &other->record, run->rules.ticks_per_second).text);
}

// Where the table's columns end: at stages, or at checkpoints on a course of one stage.
typedef struct {
    Mark ends[MAX_SPLITS];
    int numbers[MAX_SPLITS + 1]; // of the sections before each column, counted from 0
    int count;
    bool to_finish; // the last column ends with the run
} Splits;

// Those of whoever got furthest. If there are too many, a column takes several.
static Splits choose_splits(const Standings *standings, const Run *run) {
    MarkKind kind = setup_is_timed(run->setup) ? MARK_CHECKPOINT : MARK_STAGE;
    const Runner *furthest = standings->runners;
    for (int i = 1; i < standings->count; i++)
        if (standings->runners[i].record.distance > furthest->record.distance)
            furthest = &standings->runners[i];
    const Timeline *timeline = furthest->timeline;
    Splits splits = {.to_finish = rules_have_finish(&run->rules)};
    int sections = splits.to_finish, passed = 0;
    for (size_t i = 0; i < timeline->marks.count; i++)
        sections += timeline->marks.items[i].kind == kind;
    int per_column = (sections + MAX_SPLITS - 1) / MAX_SPLITS;
    for (size_t i = 0; i < timeline->marks.count; i++) {
        if (timeline->marks.items[i].kind != kind || ++passed % per_column) continue;
        splits.ends[splits.count++] = timeline->marks.items[i];
        splits.numbers[splits.count] = passed;
    }
    if (splits.to_finish && splits.count > 0) splits.numbers[++splits.count] = sections;
    return splits;
}

static void add_headings(TableRow *row, const Splits *splits, Setup setup) {
    for (int i = 0; i < splits->count; i++) {
        int first = splits->numbers[i] + 1, last = splits->numbers[i + 1];
        if (first == last)
            PRINT_TO(row->cells[i], "%s %d", setup_is_timed(setup) ? "Part" : "Stage", first);
        else
            PRINT_TO(row->cells[i], "%d to %d", first, last);
    }
    PRINT_TO(row->cells[splits->count], "Time");
    PRINT_TO(row->cells[splits->count + 1], "Score");
}

// When the runner got to the end of a column, or -1.
static int64_t split_tick(const Runner *runner, const Splits *splits, int column) {
    if (splits->to_finish && column == splits->count - 1)
        return runner->record.finished ? runner->record.ticks : -1;
    const Mark *mark = timeline_find(runner->timeline, splits->ends[column]);
    return mark ? mark->tick : -1;
}

// Every time is by the clock of the run on the screen, which the ghosts kept pace with.
static void fill_row(TableRow *row, const Runner *runner, const Splits *splits, const Run *run) {
    row->rival = runner->rival;
    PRINT_TO(row->name, "%s%s", runner->name, record_assisted(&runner->record) ? " (assist)" : "");
    for (int i = 0; i < splits->count; i++) {
        int64_t from = i ? split_tick(runner, splits, i - 1) : 0,
                to = split_tick(runner, splits, i);
        if (from < 0 || to < 0)
            PRINT_TO(row->cells[i], "-");
        else
            PRINT_TO(row->cells[i], "%.2f", (double)(to - from) / run->rules.ticks_per_second);
    }
    bool gave_up = splits->to_finish && !runner->record.finished;
    PRINT_TO(row->cells[splits->count], "%s",
             gave_up ? "-" : wording_exact_time(run->setup, runner->record.ticks).text);
    PRINT_TO(row->cells[splits->count + 1], "%d", runner->record.score);
}

void pages_standings(Table *table, const MenuFacts *facts) {
    if (facts->rivals.count == 0 || !facts->timeline) return;
    if (facts->forfeit == FORFEIT_EDITED) return; // the run has no replay to take splits from
    Standings standings = {0};
    add_runner(&standings,
               facts->viewer     ? facts->replay_name
               : facts->watching ? "Autopilot"
                                 : "You",
               facts->timeline, -1);
    for (int i = 0; i < facts->rivals.count; i++)
        add_runner(&standings, facts->rivals.ghosts[i]->name, &facts->rivals.ghosts[i]->timeline,
                   i);
    give_verdict(table, &standings, facts->run);
    Splits splits = choose_splits(&standings, facts->run);
    table->column_count = splits.count + 2;
    table->row_count = 1 + standings.count;
    add_headings(&table->rows[0], &splits, facts->run->setup);
    for (int i = 0; i < standings.count; i++)
        fill_row(&table->rows[1 + i], &standings.runners[i], &splits, facts->run);
}
