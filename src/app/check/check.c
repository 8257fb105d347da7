#include "app/check/check.h"

#include "app/run/course_file.h"
#include "app/run/record_file.h"
#include "app/run/replay_file.h"
#include "engine/base/number.h"
#include "game/course/drawing.h"
#include "game/course/library.h"
#include "game/run/medal.h"
#include "game/solver/solver.h"

#include <stdio.h>

static const char *const VERDICTS[] = {[VERDICT_FOUND] = "found",
                                       [VERDICT_NOT_FOUND] = "not found",
                                       [VERDICT_IMPOSSIBLE] = "impossible"};

typedef struct {
    const char *name;
    int last_line;
    const Course *course;
    const Solution *solution;
} Report;

static double seconds(const Report *report, int64_t ticks) {
    return (double)ticks / rules_for(setup_for_course(report->course)).ticks_per_second;
}

static double medal_seconds(const Report *report, Medal medal) {
    return seconds(report, medal_ticks(report->course->id, medal));
}

static TextPlace stuck_place(const Report *report) {
    return drawing_ground_place(report->last_line, report->solution->furthest);
}

static void print_json(const Report *report) {
    const Solution *solution = report->solution;
    bool found = solution->finish == VERDICT_FOUND;
    char time[NUMBER_SIZE];
    printf("{\"finishable\": %s, \"verdict\": \"%s\", ", found ? "true" : "false",
           VERDICTS[solution->finish]);
    if (found)
        printf("\"seconds\": %s, \"medals\": {\"gold\": %.1f, \"silver\": %.1f, \"bronze\": "
               "%.1f}, \"stuck\": null",
               number_format(time, seconds(report, solution->route.ticks)),
               medal_seconds(report, MEDAL_GOLD), medal_seconds(report, MEDAL_SILVER),
               medal_seconds(report, MEDAL_BRONZE));
    else
        printf("\"seconds\": null, \"medals\": null, \"stuck\": {\"line\": %d, \"column\": %d}",
               stuck_place(report).line, stuck_place(report).column);
    printf(", \"coins\": %d, \"unreachable_coins\": [", solution->coins);
    for (size_t i = 0; i < solution->missed.count; i++) {
        MissedCoin coin = solution->missed.items[i];
        TextPlace place = drawing_place(report->last_line, coin.place);
        printf("%s{\"line\": %d, \"column\": %d, \"verdict\": \"%s\"}", i ? ", " : "", place.line,
               place.column, VERDICTS[coin.verdict]);
    }
    puts("]}");
}

static void print_text(const Report *report) {
    const Solution *solution = report->solution;
    if (solution->finish == VERDICT_FOUND)
        printf("Finish: in %.2f s\nMedals: gold %.1f s, silver %.1f s, bronze %.1f s\n",
               seconds(report, solution->route.ticks), medal_seconds(report, MEDAL_GOLD),
               medal_seconds(report, MEDAL_SILVER), medal_seconds(report, MEDAL_BRONZE));
    else
        printf("Finish: %s\n", VERDICTS[solution->finish]);
    printf("Coins: %d of %d taken\n", solution->coins - (int)solution->missed.count,
           solution->coins);
    for (size_t i = 0; i < solution->missed.count; i++) {
        MissedCoin coin = solution->missed.items[i];
        TextPlace place = drawing_place(report->last_line, coin.place);
        printf("%s:%d:%d: a way to this coin: %s\n", report->name, place.line, place.column,
               VERDICTS[coin.verdict]);
    }
}

static bool save_route(const Solution *solution, const char *path, Error *error) {
    if (solution->finish == VERDICT_FOUND) return replay_save(path, &solution->route, error);
    Path saved;
    if (!record_file_save_partial(&(RecordFile){path}, &solution->route, &saved, error))
        return false;
    fprintf(stderr, "%s: holds the route as far as it got\n", saved.text);
    return true;
}

static bool conclude(const Report *report, const Options *options, Error *error) {
    const Solution *solution = report->solution;
    if (solution->finish == VERDICT_FOUND)
        library_set_par(report->course->id, (int)solution->route.ticks);
    (options->json ? print_json : print_text)(report);
    if (options->record && !save_route(solution, options->record, error)) return false;
    if (solution->finish == VERDICT_FOUND) return true;
    fflush(stdout);
    return error_at_place(error, report->name, stuck_place(report),
                          "every attempt dies or stops after this point: %s",
                          solution->finish == VERDICT_IMPOSSIBLE
                              ? "the finish is impossible to reach"
                              : "a way on was not found, though there may be one");
}

bool check_run(const Options *options, Error *error) {
    if (options->record && !file_check_writable(options->record, error)) return false;
    Report report = {.name = course_source_name(options->course)};
    report.course = course_load(options->course, &report.last_line, error);
    if (!report.course) return false;
    Solver *solver = solver_create(report.course);
    bool solved = solver && solver_work_until(solver, SOLVED);
    if (solved) report.solution = solver_solution(solver);
    bool done = solved ? conclude(&report, options, error) : error_set(error, "out of memory");
    solver_destroy(solver);
    return done;
}
