#include "game/course/trials.h"

#include <stddef.h>

// tools/bake_courses.c names each course after its folder and file.
extern const Course trials_hop_skip, trials_stepping_stones, trials_long_jump, trials_springboard,
    trials_skimming, trials_deep_end, trials_head_start, trials_beanstalk, trials_green_wave,
    trials_high_road, trials_freefall, trials_thin_air, trials_swell, trials_breakers,
    trials_pot_of_gold;

const Trial TRIALS[TRIAL_COUNT] = {
    {&trials_hop_skip, 1200, "Bounce on every landing, and the chain makes you faster"},
    {&trials_stepping_stones, 1200, "Keep to the narrow tops"},
    {&trials_long_jump, 1200, "A full chain clears what a plain jump cannot"},
    {&trials_springboard, 1200, "Sink only as deep as you must"},
    {&trials_skimming, 1200, "Touch the purple and go"},
    {&trials_deep_end, 1200, "One deep fling beats three shallow ones"},
    {&trials_head_start, 1200, "A calm plant is a springboard"},
    {&trials_beanstalk, 1200, "Climb from head to head"},
    {&trials_green_wave, 1200, "Run behind the bite, and never stop"},
    {&trials_high_road, 1200, "Stay up, where nothing is in the way"},
    {&trials_freefall, 1200, "Trade height for distance"},
    {&trials_thin_air, 1200, "One small cloud to each bounce"},
    {&trials_swell, 1200, "Jump from the crest"},
    {&trials_breakers, 1200, "Waves and plants keep the same time"},
    {&trials_pot_of_gold, 1200, "Everything, at full speed"},
};

const Trial *trial_with_id(uint64_t id) {
    for (int i = 0; i < TRIAL_COUNT; i++)
        if (TRIALS[i].course->id == id) return &TRIALS[i];
    return NULL;
}
