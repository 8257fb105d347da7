#include "game/ui/menu/wording.h"

#include "game/course/library.h"
#include "game/input/button_names.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char ACCENTS_IN_FONT[] = "ÄÅÇÉÑÖÜß";

Wording wording_capitalised(const char *word) {
    Wording words;
    PRINT_TO(words.text, "%s", word);
    words.text[0] = (char)toupper((unsigned char)*word);
    return words;
}

const char *wording_assists(Setup setup) {
    static const char *const ASSISTS[] = {"", "slower", "no deaths", "slower, no deaths"};
    return ASSISTS[setup.slow + 2 * setup.no_deaths];
}

static Wording course_name(Setup setup) {
    const Course *course = setup.course ? setup.course : library_find(setup.seed);
    Wording words;
    if (course && *course->name)
        PRINT_TO(words.text, "%s", course->name);
    else
        PRINT_TO(words.text, "Course %" PRIu64, setup.seed);
    return words;
}

Wording wording_place(Setup setup) {
    if (setup.mode == MODE_COURSE) return course_name(setup);
    Wording words;
    if (setup.practice_stage)
        PRINT_TO(words.text, "Stage %d, seed %" PRIu64, setup.practice_stage, setup.seed);
    else
        PRINT_TO(words.text, "%s, seed %" PRIu64, wording_capitalised(mode_name(setup.mode)).text,
                 setup.seed);
    return words;
}

Wording wording_shortened(Wording words) {
    enum { MAX_CHARACTERS = 36 };
    int characters = 0;
    for (char *c = words.text; *c; c++) {
        bool starts_character = (*c & 0xc0) != 0x80;
        if (!starts_character || ++characters <= MAX_CHARACTERS || strlen(c) <= 3) continue;
        memcpy(c, "...", sizeof "...");
        break;
    }
    return words;
}

Wording wording_course(Setup setup) {
    Wording words, place = wording_place(setup);
    const char *assists = wording_assists(setup);
    if (!*assists) return place;
    PRINT_TO(words.text, "%s (%s)", place.text, assists);
    return words;
}

Wording wording_clock(Setup setup, int64_t ticks) {
    Wording words;
    int64_t seconds = ticks / rules_for(setup).ticks_per_second;
    PRINT_TO(words.text, "%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    return words;
}

Wording wording_exact_time(Setup setup, int64_t ticks) {
    Wording words;
    int rate = rules_for(setup).ticks_per_second;
    PRINT_TO(words.text, "%s.%02d", wording_clock(setup, ticks).text,
             ((int)(ticks % rate) * 100 + rate / 2) / rate);
    return words;
}

Wording wording_time(Setup setup, int64_t ticks) {
    return setup_is_timed(setup) ? wording_exact_time(setup, ticks) : wording_clock(setup, ticks);
}

Wording wording_progress(const Run *run) {
    Wording words;
    if (setup_is_timed(run->setup))
        PRINT_TO(words.text, "%d%%", (int)(100 * run_progress(run)));
    else if (run->setup.mode == MODE_JOURNEY)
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
        [FORFEIT_TAKEN_OVER] = "Practice: taken over from a replay",
        [FORFEIT_EDITED] = "No record: the course was edited",
    };
    return REASONS[forfeit];
}

Wording wording_button(const MenuFacts *facts, Button button) {
    const char *label = facts->key_label(button);
    if (label && (unsigned char)*label < 0x7f && *label > ' ') return wording_capitalised(label);
    if (label && label[0] == '\xc3') {
        // In Latin-1, a capital comes 32 places before its small letter.
        const char capital[] = {label[0], (char)(label[1] & ~0x20), '\0'};
        if (strstr(ACCENTS_IN_FONT, capital)) return wording_capitalised(capital);
    }
    Wording words = wording_capitalised(button_name(button).text);
    for (char *c = words.text; (c = strchr(c, '-'));)
        *c = ' ';
    return words;
}

Wording wording_bound(const MenuFacts *facts, Intent intent) {
    static const char *const FIXED[INTENT_COUNT] = {
        [INTENT_LEFT] = "Left", [INTENT_RIGHT] = "Right", [INTENT_JUMP] = "Up"};
    const Bindings *bindings = &facts->settings->bindings;
    for (Button button = BUTTON_NONE; (button = bindings_next(bindings, intent, button));)
        if (button_on_pad(button) == (facts->habits.device == DEVICE_PAD))
            return wording_button(facts, button);
    return wording_capitalised(FIXED[intent] ? FIXED[intent] : "");
}

Wording wording_control(const MenuFacts *facts, Intent intent) {
    static const Wording FIXED[][INTENT_JUMP + 1] = {
        [DEVICE_PAD] = {{""}, {"the stick left"}, {"the stick right"}},
        [DEVICE_MOUSE] = {{""},
                          {"a click on the left"},
                          {"a click on the right"},
                          {"the right mouse button"}},
        [DEVICE_TOUCH] = {{""}, {"the left button"}, {"the right button"}, {"the up button"}},
    };
    Device device = facts->habits.device;
    if (FIXED[device][intent].text[0]) return FIXED[device][intent];
    Button last = facts->habits.last[intent];
    bool fits = device == DEVICE_PAD ? button_on_pad(last) : last < MOUSE_LEFT;
    if (fits && facts->settings->bindings.intent[last] == intent) {
        if (last == KEY_UP) return (Wording){"Up"};
        if (bindings_may_change(last)) return wording_button(facts, last);
    }
    if (intent == INTENT_JUMP) return wording_bound(facts, intent);
    return intent == INTENT_LEFT ? (Wording){"Left"} : (Wording){"Right"};
}

Wording wording_how_to_play(const MenuFacts *facts) {
    Wording words;
    if (facts->habits.device == DEVICE_PAD)
        PRINT_TO(words.text, "Stick to roll, %s to jump, Start to pause",
                 wording_control(facts, INTENT_JUMP).text);
    else if (facts->habits.device == DEVICE_TOUCH)
        PRINT_TO(words.text, "Left thumb to roll, right thumb to jump");
    else
        PRINT_TO(words.text, "Arrows or %s and %s to roll, %s to jump",
                 wording_bound(facts, INTENT_LEFT).text, wording_bound(facts, INTENT_RIGHT).text,
                 wording_bound(facts, INTENT_JUMP).text);
    return words;
}
