// --check: runs the solver on a course file and prints what it found.
#pragma once

#include "app/options.h"

// False also if no way to finish was found.
bool check_run(const Options *options, Error *error);
