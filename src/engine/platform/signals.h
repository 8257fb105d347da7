// Turns SIGINT, SIGTERM and SIGHUP into a request, so that a run can finish its files first.
#pragma once

#include <stdbool.h>

void signals_catch(void);
bool signals_quit_requested(void);
