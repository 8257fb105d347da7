// Turns SIGINT and SIGTERM into a request, so that a run can finish its files before it ends.
#pragma once

#include <stdbool.h>

void signals_catch(void);
bool signals_quit_requested(void);
