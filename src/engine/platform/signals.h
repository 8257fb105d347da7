// Turns SIGINT, SIGTERM and SIGHUP into a request, so that a run can finish its files first.
#pragma once

#include <stdbool.h>

// Call once the inputs are read: until then, Ctrl+C must be able to end a wait for standard input.
void signals_catch(void);
bool signals_quit_requested(void);
