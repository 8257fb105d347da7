// What a run's score or time is worth. docs/rules.md gives the simulated scores behind the
// thresholds.
#pragma once

#include "game/run/run.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

// A journey earns nothing until it is finished, and then at least bronze. Practice earns nothing.
// A course's medals are for time, once the solver's is known.
Medal medal_for(const Run *run);

// For finishing the course with that id.
Medal medal_for_time(uint64_t course_id, int64_t ticks);

// The least score that earns `medal`, to show as the next goal.
int medal_score(Mode mode, Medal medal);

// The most ticks that earn `medal` on the course with that id. 0 while the solver's time is
// unknown.
int medal_ticks(uint64_t course_id, Medal medal);

// In lower case.
const char *medal_name(Medal medal);
