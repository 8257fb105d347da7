// A run in numbers, on standard output.
#pragma once

#include "game/run/run.h"

void trace_print_header(void);
void trace_print_row(const State *state);

void trace_print_summary(const Run *run);
