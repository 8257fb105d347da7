// Whatever is in the file, a change that is saved into it is what the next start reads.
#include "fuzz.h"

#include "play/settings_text.h"

#include <stdlib.h>
#include <string.h>

static void check_saving(const char *text, const Settings *before, const Settings *after) {
    Settings read;
    Problem problem;
    char *written = settings_rewrite(text, before, after);
    settings_parse("fuzz", written, &read, &problem);
    REQUIRE(memcmp(&read, after, sizeof read) == 0);
    free(written);
}

void fuzz_text(char *text) {
    Settings before;
    Problem problem;
    SettingsVerdict verdict = settings_parse("fuzz", text, &before, &problem);
    REQUIRE(verdict == SETTINGS_SOUND || fuzz_says(&problem, "fuzz:"));
    REQUIRE(before.value[SETTING_MUSIC] <= VOLUME_MOST);
    if (verdict == SETTINGS_NEWER) return;
    Settings after = before;
    settings_nudge(&after, SETTING_MUSIC, before.value[SETTING_MUSIC] ? -1 : 1);
    settings_nudge(&after, SETTING_VIEW, 1);
    bindings_assign(&after.bindings, INTENT_JUMP, 'D');
    check_saving(text, &before, &after);
}
