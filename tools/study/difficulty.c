#include "player.h"
#include "study.h"

#include "game/run/run.h"
#include "game/sim/layout.h"

#include <stdio.h>

enum { MAX_TICKS = 60 * 60 * 15 };

// Adds the run's deaths to those of each stage.
static Run play(Player *player, Skill skill, Setup setup, int deaths[STAGE_COUNT]) {
    Run run = run_start(setup);
    player_begin(player, skill, &run.state);
    while (!run.state.over && run.state.tick < MAX_TICKS) {
        run_step(&run, player_next(player, &run.state, &run.rules));
        if (!run.state.death) continue;
        deaths[run.state.stage]++;
        player_begin(player, skill, &run.state); // the pause is long enough to notice a death
    }
    return run;
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void print_quartiles(int *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    printf(" %d (%d-%d) |", values[count / 2], values[count / 4], values[count * 3 / 4]);
}

static void print_row(Player *player, Skill skill, Mode mode, int seeds) {
    int deaths[STAGE_COUNT] = {0}, finished = 0;
    int *scores = must_have(calloc((size_t)seeds, sizeof *scores));
    int *lengths = must_have(calloc((size_t)seeds, sizeof *lengths));
    for (int seed = 0; seed < seeds; seed++) {
        Run run = play(player, skill, (Setup){.mode = mode, .seed = (uint64_t)seed}, deaths);
        double seconds = run_seconds(&run) + run.deaths * run.rules.death_pause;
        scores[seed] = run.state.score;
        lengths[seed] = mode == MODE_JOURNEY ? (int)seconds : (int)run_distance(&run);
        finished += run.state.finished;
    }
    printf("| %s |", skill.name);
    for (int stage = 0; mode == MODE_JOURNEY && stage < STAGE_COUNT; stage++)
        printf(" %.1f |", (double)deaths[stage] / seeds);
    if (mode == MODE_JOURNEY) printf(" %d |", finished);
    print_quartiles(lengths, seeds);
    print_quartiles(scores, seeds);
    printf("\n");
    free(lengths);
    free(scores);
}

bool study_difficulty(int seeds) {
    Player *player = must_have(malloc(sizeof *player));
    for (Mode mode = MODE_JOURNEY; mode <= MODE_ENDLESS; mode++) {
        puts(mode == MODE_JOURNEY
                 ? "| Journey | Deaths in stage 1 | 2 | 3 | 4 | 5 | Finished | Seconds | Score |"
                 : "| Endless | Blocks | Score |");
        for (int i = 0; i < SKILL_COUNT; i++)
            print_row(player, SKILLS[i], mode, seeds);
    }
    free(player);
    return true;
}
