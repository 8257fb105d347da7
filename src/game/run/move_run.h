// Carries a run over to an edited version of its course.
#pragma once

#include "game/run/run.h"

// The eye keeps its place, speed and time, but is lifted out of any new ground. The coins come
// back. No replay gives the result, so it can set no record.
Run run_move_to_course(const Run *run, const Course *course);
