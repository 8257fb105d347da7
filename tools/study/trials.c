// What each trial promises: the solver finishes it in its stated time and takes every coin, the
// novice can earn bronze, and gold needs the fast way.
#include "player.h"
#include "study.h"

#include "engine/platform/files.h"
#include "game/course/course_text.h"
#include "game/course/trials.h"
#include "game/run/medal.h"
#include "game/solver/flood.h"
#include "game/solver/solver.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { TICKS_PER_SECOND = 60, MIN_SECONDS = 20, MAX_SECONDS = 45, GIVE_UP_SECONDS = 90 };
enum { QUICK_TRIES = 2 }; // with no more than this, only what can fail is played

typedef struct {
    int64_t ticks; // 0 if no way was found
    int missed_coins;
} Result;

static Result solve(const Course *course, SolverPhase until) {
    Solver *solver = must_have(solver_create(course));
    if (!solver_work_until(solver, until)) abort();
    const Solution *solution = solver_solution(solver);
    Result result = {solution->finish == VERDICT_FOUND ? solution->route.ticks : 0,
                     (int)solution->missed.count};
    solver_destroy(solver);
    return result;
}

// The built trial has lost its comments, so this finds its file: "Hop, Skip" is hop_skip.course.
static char *read_source(const Course *course) {
    char path[PATH_SIZE];
    int length = snprintf(path, sizeof path, "%s/assets/trials/", SOURCE_DIR);
    const char *name = course->name + (strncmp(course->name, "The ", 4) == 0 ? 4 : 0);
    for (; *name; name++)
        if (*name != ',') path[length++] = *name == ' ' ? '_' : (char)tolower(*name);
    snprintf(path + length, sizeof path - (size_t)length, ".course");
    Error error;
    return must_have(file_read_text(path, MAX_COURSE_BYTES, &error));
}

// A shortcut is a cloud or a plant, or else a post, which is levelled to the block before it.
static void remove_shortcut(Tile *tile) {
    if (!tile->cloud && !tile->plant) *tile = (Tile){.ground = GROUND_GRASS, .top = tile[-1].top};
    tile->cloud = tile->plant = false;
}

// The solver's time without the columns on the file's line of shortcuts. -1 if it has none.
static int64_t solve_safe_way(const Course *course) {
    static const char KEY[] = "# Shortcuts, by column:";
    char *text = read_source(course), *at = strstr(text, KEY);
    Error error;
    ParsedCourse *safe = must_have(course_parse(course->name, text, &error));
    for (at = at ? at + strlen(KEY) : NULL; at && *at == ' ';) {
        long first = strtol(at, &at, 10), last = strtol(at + 1, &at, 10);
        for (long block = first / 2; block < last / 2; block++)
            remove_shortcut(&safe->tiles[block]);
    }
    int64_t ticks = at ? solve(&safe->course, SOLVING_COINS).ticks : -1;
    course_free(safe);
    free(text);
    return ticks;
}

// No run without a chain can be quicker than this.
static double ticks_without_chain(const Course *course) {
    double distance = block_left(course->finish) - block_middle(course->start);
    return distance / rules_for(setup_for_course(course)).run_speed;
}

// A block from which an eye at rest can get no further.
static bool has_trap(const Course *course) {
    Rules rules = rules_for(setup_for_course(course));
    Flood *flood = must_have(malloc(sizeof *flood));
    CoinTally coins = {course, must_have(calloc((size_t)course->length, sizeof *coins.taken))};
    FloodStatus status = FLOOD_ARRIVED;
    for (int block = course->start; block < course->finish && status == FLOOD_ARRIVED; block++) {
        if (course->piece.tiles[block].ground == GROUND_GAP) continue;
        State state = sim_start(&rules, 0);
        state.checkpoint = block;
        course_begin_life(&state, &rules);
        flood_begin(flood, &state, &rules, (FloodLimits){block - 4, block + 14, block + 1});
        while ((status = flood_work(flood, &coins)) == FLOOD_GOING)
            continue;
        if (status != FLOOD_ARRIVED) printf(" column %d:", 2 * block + 1);
    }
    free((void *)coins.taken);
    free(flood);
    return status != FLOOD_ARRIVED;
}

static Run play(Player *player, Skill skill, const Course *course, uint64_t seed) {
    Run run = run_start(setup_for_course(course));
    run.state.seed = seed; // from which the bot draws its errors
    player_begin(player, skill, &run.state);
    while (!run.state.over && run_seconds(&run) < GIVE_UP_SECONDS) {
        run_step(&run, player_next(player, &run.state, &run.rules));
        if (run.state.death) player_begin(player, skill, &run.state);
    }
    return run;
}

// Prints the best time of so many tries, and how many earned the medal, which it returns.
static int count_medals(Player *player, Skill skill, const Course *course, int tries, Medal medal) {
    int earned = 0;
    double best = GIVE_UP_SECONDS;
    for (int seed = 0; seed < tries; seed++) {
        Run run = play(player, skill, course, (uint64_t)seed);
        earned += medal_for(&run) >= medal;
        if (run_seconds(&run) < best) best = run_seconds(&run);
    }
    printf(" %.1f (%d) |", best, earned);
    return earned;
}

static bool expect(bool holds, const char *complaint) {
    if (!holds) printf(" FAILS: %s.", complaint);
    return holds;
}

static bool study_trial(Player *player, const Trial *trial, int tries) {
    const Course *course = trial->course;
    Result best = solve(course, SOLVED);
    int64_t safe = solve_safe_way(course), gold = medal_ticks(course->id, MEDAL_GOLD);
    printf("| %s | %d | %.1f | %.1f | %.1f |", course->name, (int)best.ticks,
           (double)gold / TICKS_PER_SECOND, ticks_without_chain(course) / TICKS_PER_SECOND,
           safe < 0 ? 0 : (double)safe / TICKS_PER_SECOND);
    int bronzes = count_medals(player, SKILLS[NOVICE], course, tries, MEDAL_BRONZE);
    Skill racer = SKILLS[EXPERT]; // as nimble, but with no eye for coins or safety
    racer.coin_worth = 0;
    racer.is_bold = true;
    if (tries > QUICK_TRIES) count_medals(player, racer, course, tries, MEDAL_GOLD);
    bool fair = expect(best.ticks == trial->par, "its par in trials.c is not the solver's ticks");
    fair &= expect(trial->par >= MIN_SECONDS * TICKS_PER_SECOND &&
                       trial->par <= MAX_SECONDS * TICKS_PER_SECOND,
                   "too short or too long");
    fair &= expect(best.missed_coins == 0, "a coin was not taken");
    fair &= expect(ticks_without_chain(course) > (double)gold, "gold needs no chain");
    fair &= expect(safe != 0, "there is no safe way");
    fair &= expect(safe < 0 ? course->stage == 0 : !safe || safe > gold, "gold needs no shortcut");
    fair &= expect(!has_trap(course), "there is no way on from rest");
    fair &= expect(bronzes > 0, "the novice earned no bronze");
    printf("\n");
    return fair;
}

bool study_trials(int seeds) {
    Player *player = must_have(malloc(sizeof *player));
    bool fair = true;
    printf("| Trial | Solver's ticks | Gold | No chain | No shortcuts | Novice (bronzes) |%s\n",
           seeds > QUICK_TRIES ? " Racer (golds) |" : "");
    for (int i = 0; i < TRIAL_COUNT; i++)
        fair &= study_trial(player, &TRIALS[i], seeds);
    free(player);
    return fair;
}
