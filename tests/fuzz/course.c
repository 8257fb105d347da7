// A course is refused at a line, or else its tidy text reads back the same, and random play on it
// stays within the solver's bound.
#include "fuzz.h"

#include "engine/base/random.h"
#include "game/course/course_text.h"
#include "game/run/run.h"
#include "game/solver/reach.h"

#include <stdlib.h>
#include <string.h>

static void play(const Course *course) {
    enum { TICKS = 600, TICKS_PER_CHANGE = 12 };
    Run run = run_start(setup_for_course(course));
    double *ceilings = reach_ceilings(&run.rules);
    for (uint64_t tick = 0; tick < TICKS; tick++) {
        uint64_t bits = random_bits(course->id, tick / TICKS_PER_CHANGE);
        run_step(&run, (Input){bits % 8 ? 1 : -1, bits & 8});
        REQUIRE(!run.state.finished || reach_allows_finish(course, ceilings));
        if (run.events.happened & EVENT_COIN)
            REQUIRE(reach_allows_coin(course, ceilings, run.events.coin));
    }
    free(ceilings);
}

void fuzz_text(char *text) {
    Error error;
    ParsedCourse *parsed = course_parse("fuzz", text, &error);
    if (!parsed) {
        REQUIRE(fuzz_says(&error, "fuzz:"));
        return;
    }
    ParsedCourse *again = course_parse("fuzz", parsed->text, &error);
    REQUIRE(again && again->course.id == parsed->course.id);
    REQUIRE(strcmp(again->text, parsed->text) == 0);
    play(&parsed->course);
    course_free(parsed);
    course_free(again);
}
