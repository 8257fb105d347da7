#include "game/course/trials.h"

#include <stddef.h>

// tools/bake_courses.c names each course after its folder and file.
extern const Course trials_hop_skip, trials_stepping_stones, trials_long_jump, trials_springboard,
    trials_skimming, trials_deep_end, trials_head_start, trials_beanstalk, trials_green_wave,
    trials_high_road, trials_freefall, trials_thin_air, trials_swell, trials_breakers,
    trials_pot_of_gold;

const Trial TRIALS[TRIAL_COUNT] = {
    {&trials_hop_skip, 1381, "Bounce on every landing, and the chain makes you faster"},
    {&trials_stepping_stones, 1396, "Keep to the narrow tops"},
    {&trials_long_jump, 1474, "A full chain clears what a plain jump cannot"},
    {&trials_springboard, 1512, "Sink only as deep as you must"},
    {&trials_skimming, 1449, "Touch the purple and go"},
    {&trials_deep_end, 1479, "One deep fling beats three shallow ones"},
    {&trials_head_start, 1356, "A calm plant is a springboard"},
    {&trials_beanstalk, 1372, "Climb from head to head"},
    {&trials_green_wave, 1507, "Run behind the bite, and never stop"},
    {&trials_high_road, 1467, "Stay up, where nothing is in the way"},
    {&trials_freefall, 1596, "Trade height for distance"},
    {&trials_thin_air, 1320, "One small cloud to each bounce"},
    {&trials_swell, 1631, "Jump from the crest"},
    {&trials_breakers, 1478, "Waves and plants keep the same time"},
    {&trials_pot_of_gold, 1707, "Everything, at full speed"},
};

const Trial *trial_with_id(uint64_t id) {
    for (int i = 0; i < TRIAL_COUNT; i++)
        if (TRIALS[i].course->id == id) return &TRIALS[i];
    return NULL;
}
