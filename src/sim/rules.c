#include "sim/rules.h"

#include <strings.h>

static const Rules CLASSIC = {
    .mode = MODE_CLASSIC,
    .revision = 1,
    .ticks_per_second = 20,
    .death_pause = 0.6,
    .run_speed = 4,
    .jump_speed = 10,
    .gravity = 1,
    .step_height = 9,
};

Rules rules_for(Setup setup) {
    Rules rules = CLASSIC;
    rules.mode = setup.mode;
    return rules;
}

const char *mode_name(Mode mode) {
    static const char *const NAMES[MODE_COUNT] = {"classic", "journey", "endless", "daily"};
    return NAMES[mode];
}

bool mode_named(const char *name, Mode *mode) {
    for (Mode each = 0; each < MODE_COUNT; each++) {
        if (strcasecmp(name, mode_name(each)) != 0) continue;
        *mode = each;
        return true;
    }
    return false;
}
