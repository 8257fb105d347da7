#include "game/ui/menu/menu.h"

#include "engine/base/number.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { SHORT_SEEDS = 1000000 };

Screen menu_screen(const Menu *menu) {
    return menu->trail[menu->depth].screen;
}

int menu_selected(const Menu *menu) {
    return menu->trail[menu->depth].selected;
}

void menu_show(Menu *menu, Screen screen) {
    *menu = (Menu){.trail[0].screen = screen, .mode = MODE_JOURNEY};
}

void menu_open(Menu *menu, Screen screen) {
    if (menu_screen(menu) == screen) return;
    if (menu->depth + 1 < MAX_MENU_DEPTH) menu->depth++;
    menu->trail[menu->depth].screen = screen;
    menu->trail[menu->depth].selected = screen == SCREEN_SEED ? SEED_PLAY_ITEM : 0;
    menu->listening = INTENT_NONE;
    menu->deleting = false;
    if (screen == SCREEN_SEED && menu->mode == MODE_COURSE) menu->mode = MODE_JOURNEY;
    if (screen == SCREEN_CONFIRM) return; // the list that it asks about stays as it is
    menu->list_page = menu->stage = 0;
    menu->to_watch = false;
}

void menu_ask(Menu *menu, Request request) {
    menu_open(menu, SCREEN_CONFIRM);
    menu->pending = request;
}

Setup menu_with_assists(const Settings *settings, Setup course) {
    course = setup_afresh(course);
    course.no_deaths = settings->value[SETTING_NO_DEATHS];
    course.slow = settings->value[SETTING_SLOW];
    return course;
}

Setup menu_course(const Settings *settings, Mode mode, uint64_t seed) {
    return menu_with_assists(settings, (Setup){.mode = mode, .seed = seed});
}

Setup menu_new_course(const MenuFacts *facts, Mode mode) {
    uint64_t seed = mode == MODE_DAILY ? facts->daily_seed : facts->chance % SHORT_SEEDS;
    return menu_course(facts->settings, mode, seed);
}

// The seed is the number after the word "seed", or else the only number that is not a stage's.
bool menu_paste(Menu *menu, const char *text) {
    static const char SEPARATORS[] = " \t\r\n=&?,:#`'\"";
    Mode mode = menu->mode == MODE_COURSE ? MODE_JOURNEY : menu->mode;
    char word[32], digits[32] = "";
    uint64_t seed, stage = 0;
    int numbers = 0;
    bool labelled = false, after_seed = false, after_stage = false, names_mode = false;
    for (size_t length; *(text += strspn(text, SEPARATORS)); text += length) {
        length = strcspn(text, SEPARATORS);
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        names_mode |= mode_named(word, &mode);
        bool is_stage = after_stage && number_parse(word, 1, STAGE_COUNT, &stage);
        if (!labelled && !is_stage && length <= MAX_SEED_DIGITS &&
            number_parse(word, 0, UINT64_MAX, &seed)) {
            memcpy(digits, word, sizeof word);
            labelled = after_seed;
            numbers++;
        }
        after_seed = strstr(word, "seed") || strstr(word, "Seed");
        after_stage = strcasecmp(word + strspn(word, "-"), "stage") == 0;
    }
    if (!labelled && numbers != 1) return false;
    menu_open(menu, SCREEN_SEED);
    menu->trail[menu->depth].selected = SEED_PLAY_ITEM;
    menu->stage = names_mode ? 0 : (int)stage; // "Journey, seed 7, stage 3" is how far someone got
    menu->mode = menu->stage ? MODE_JOURNEY : mode;
    memcpy(menu->seed, digits, sizeof menu->seed);
    return true;
}
