#include "game/ui/menu/wording.h"

#include "game/input/button_names.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char ACCENTS_IN_FONT[] = "ÄÅÇÉÑÖÜß";

Words wording_capitalised(const char *word) {
    Words words;
    PRINT_TO(words.text, "%s", word);
    words.text[0] = (char)toupper((unsigned char)*word);
    return words;
}

const char *wording_assists(Setup setup) {
    static const char *const ASSISTS[] = {"", "slower", "no deaths", "slower, no deaths"};
    return ASSISTS[setup.slow + 2 * setup.no_deaths];
}

Words wording_course(Setup setup) {
    Words words;
    const char *assists = wording_assists(setup);
    PRINT_TO(words.text, "%s, seed %" PRIu64 "%s%s%s",
             wording_capitalised(mode_name(setup.mode)).text, setup.seed, *assists ? " (" : "",
             assists, *assists ? ")" : "");
    return words;
}

Words wording_time(Setup setup, int64_t ticks) {
    Words words;
    int64_t seconds = ticks / rules_for(setup).ticks_per_second;
    PRINT_TO(words.text, "%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    return words;
}

Words wording_progress(const Run *run) {
    Words words;
    if (run->setup.mode == MODE_JOURNEY)
        PRINT_TO(words.text, "stage %d", run->state.stage + 1);
    else if (run->setup.mode == MODE_CLASSIC)
        PRINT_TO(words.text, "life %d", run->state.life + 1);
    else
        PRINT_TO(words.text, "%" PRId64 " m", run_distance(run));
    return words;
}

const char *wording_forfeit(Forfeit forfeit) {
    static const char *const REASONS[FORFEIT_COUNT] = {
        [FORFEIT_NONE] = "",
        [FORFEIT_TIME_KEYS] = "No record: time keys were used",
        [FORFEIT_OTHER_DAY] = "No record: not today's Daily",
        [FORFEIT_OTHER_COPY] = "No record: continued in another window",
        [FORFEIT_IMPORTED] = "No record: imported with one life",
    };
    return REASONS[forfeit];
}

Words wording_button(const MenuFacts *facts, Button button) {
    const char *label = facts->key_label(button);
    if (label && (unsigned char)*label < 0x7f && *label > ' ') return wording_capitalised(label);
    if (label && label[0] == '\xc3') {
        // In Latin-1, a capital comes 32 places before its small letter.
        const char capital[] = {label[0], (char)(label[1] & ~0x20), '\0'};
        if (strstr(ACCENTS_IN_FONT, capital)) return wording_capitalised(capital);
    }
    Words words = wording_capitalised(button_name(button).text);
    for (char *c = words.text; (c = strchr(c, '-'));)
        *c = ' ';
    return words;
}
