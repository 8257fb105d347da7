#include "study.h"

#include "engine/base/number.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SEEDS = 1000000 };

static const struct {
    const char *name, *question;
    bool (*run)(int seeds);
} STUDIES[] = {
    {"journeys", "does the autopilot finish every journey without dying?", study_journeys},
    {"endless", "does it get through Endless at its hardest?", study_endless},
    {"standstill", "is there a way on from every block, without a chain's speed?",
     study_standstill},
    {"coins", "can every coin be taken, and the run go on?", study_coins},
    {"difficulty", "how do bots with a person's delay and error fare?", study_difficulty},
    {"trials", "does each trial keep its promises, with so many tries for each bot?", study_trials},
    {"speed", "how many steps does a second of CPU make?", study_speed},
};

int main(int argc, char **argv) {
    const size_t count = sizeof STUDIES / sizeof *STUDIES;
    uint64_t seeds;
    if (argc == 3 && number_parse(argv[2], 1, MAX_SEEDS, &seeds))
        for (size_t i = 0; i < count; i++)
            if (strcmp(argv[1], STUDIES[i].name) == 0) return !STUDIES[i].run((int)seeds);
    fprintf(stderr, "Usage: study NAME SEEDS, with 1 to %d seeds\n", MAX_SEEDS);
    for (size_t i = 0; i < count; i++)
        fprintf(stderr, "  %-11s %s\n", STUDIES[i].name, STUDIES[i].question);
    return 2;
}
