#include "app/capture/trace.h"

#include "engine/base/number.h"

#include <inttypes.h>
#include <stdio.h>

void trace_print_header(void) {
    puts("tick,life,x,y,vy,score,dead");
}

void trace_print_row(const State *state) {
    char x[NUMBER_SIZE], y[NUMBER_SIZE], vy[NUMBER_SIZE];
    printf("%" PRId64 ",%d,%s,%s,%s,%d,%d\n", state->tick, state->life, number_format(x, state->x),
           number_format(y, state->y), number_format(vy, state->vy), state->score,
           state->death != DEATH_NONE);
}

void trace_print_summary(const Run *run) {
    char seconds[NUMBER_SIZE];
    printf("{\"mode\": \"%s\", \"seed\": \"%" PRIu64 "\", \"ticks\": %" PRId64
           ", \"seconds\": %s, \"score\": %d, \"best_score\": %d, \"deaths\": %d, "
           "\"distance\": %" PRId64 ", \"finished\": %s}\n",
           mode_name(run->setup.mode), run->setup.seed, run->state.tick,
           number_format(seconds, run_seconds(run)), run->state.score, run->best_score, run->deaths,
           run_distance(run), run->state.finished ? "true" : "false");
}
