#include "app/capture/trace.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { NUMBER_SIZE = 32 };

// The fewest digits that read back to the same double.
static const char *format_number(char text[NUMBER_SIZE], double value) {
    if (value == floor(value) && fabs(value) < 1e15) {
        snprintf(text, NUMBER_SIZE, "%" PRId64, (int64_t)value);
        return text;
    }
    for (int digits = DBL_DIG;; digits++) {
        snprintf(text, NUMBER_SIZE, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == value) return text;
    }
}

void trace_print_header(void) {
    puts("tick,life,x,y,vy,score,dead");
}

void trace_print_row(const State *state) {
    char x[NUMBER_SIZE], y[NUMBER_SIZE], vy[NUMBER_SIZE];
    printf("%" PRId64 ",%d,%s,%s,%s,%d,%d\n", state->tick, state->life, format_number(x, state->x),
           format_number(y, state->y), format_number(vy, state->vy), state->score,
           state->death != DEATH_NONE);
}

void trace_print_summary(const Run *run) {
    char seconds[NUMBER_SIZE];
    printf("{\"mode\": \"%s\", \"seed\": \"%" PRIu64 "\", \"ticks\": %" PRId64
           ", \"seconds\": %s, \"score\": %d, \"best_score\": %d, \"deaths\": %d, "
           "\"distance\": %" PRId64 ", \"finished\": %s}\n",
           mode_name(run->setup.mode), run->setup.seed, run->state.tick,
           format_number(seconds, run_seconds(run)), run->state.score, run->best_score, run->deaths,
           run_distance(run), run->state.finished ? "true" : "false");
}
