// Whatever is in the file, a change that is saved into it is what the next start reads.
#include "fuzz.h"

#include "game/save/settings_text.h"

#include <stdlib.h>
#include <string.h>

// Other controls may gain a button: one that the change has freed goes back to its default use.
static void check_jump(const Bindings *read, const Bindings *saved) {
    for (Button button = 0; button < BUTTON_COUNT; button++)
        REQUIRE((read->intent[button] == INTENT_JUMP) == (saved->intent[button] == INTENT_JUMP));
}

void fuzz_text(char *text) {
    Settings before, read;
    Error error;
    SettingsVerdict verdict = settings_parse("fuzz", text, &before, NULL, &error);
    REQUIRE(verdict == SETTINGS_SOUND || fuzz_says(&error, "fuzz:"));
    REQUIRE(before.value[SETTING_MUSIC] <= MAX_VOLUME);
    if (verdict == SETTINGS_NEWER) return;

    Settings after = before;
    settings_nudge(&after, SETTING_MUSIC, before.value[SETTING_MUSIC] ? -1 : 1);
    settings_nudge(&after, SETTING_VIEW, 1);
    bindings_assign(&after.bindings, INTENT_JUMP, 'D');
    char *written = settings_rewrite(text, &before, &after);
    SettingsVerdict next = settings_parse("fuzz", written, &read, NULL, &error);
    free(written);
    REQUIRE(memcmp(read.value, after.value, sizeof read.value) == 0);
    if (verdict != SETTINGS_SOUND) return;
    REQUIRE(next == SETTINGS_SOUND);
    check_jump(&read.bindings, &after.bindings);
}
