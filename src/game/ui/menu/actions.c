#include "game/ui/menu/actions.h"

#include "engine/base/number.h"
#include "game/ui/menu/pages.h"

#include <stdio.h>
#include <string.h>

static const Request MOVED = {.cue = MENU_CUE_MOVE}, CHOSEN = {.cue = MENU_CUE_CONFIRM};

static Request chosen(Command command, Setup course) {
    return (Request){.command = command, .course = course, .cue = MENU_CUE_CONFIRM};
}

static Request new_course(const MenuFacts *facts, Mode mode) {
    return chosen(mode == MODE_DAILY ? COMMAND_PLAY : COMMAND_PLAY_RANDOM,
                  menu_new_course(facts, mode));
}

static Request play_typed(const Menu *menu, const MenuFacts *facts) {
    Request request = new_course(facts, menu->mode);
    request.course.practice_stage = menu->stage;
    if (number_parse(menu->seed, 0, UINT64_MAX, &request.course.seed))
        request.command = COMMAND_PLAY;
    return request;
}

static Request ask(Menu *menu, Request request) {
    menu_ask(menu, request);
    return CHOSEN;
}

static Request confirm(Menu *menu) {
    menu->depth--;
    return menu->pending;
}

// Behind the title there is only a demonstration, which counts as watched.
static Request replace_run(Menu *menu, const MenuFacts *facts, Request request) {
    request.gives_up = true;
    bool is_practice = facts->forfeit == FORFEIT_TAKEN_OVER || facts->run->setup.practice_stage;
    return !facts->watching && !is_practice && run_has_progress(facts->run) ? ask(menu, request)
                                                                            : request;
}

// For whatever leaves the run to be continued later, which needs it saved.
static Request leave(Menu *menu, const MenuFacts *facts, Request request) {
    return facts->run_unsaved && run_has_progress(facts->run) ? ask(menu, request) : request;
}

Request menu_restart(Menu *menu, const MenuFacts *facts) {
    Screen screen = menu_screen(menu);
    if (screen == SCREEN_CONFIRM && menu->pending.command == COMMAND_RESTART) return confirm(menu);
    if (menu->depth > 0 || screen == SCREEN_TITLE) return (Request){0};
    Request request = replace_run(menu, facts, (Request){.command = COMMAND_RESTART});
    // Declining leads to the pause menu, not straight back into a jump.
    if (menu->depth > 0) menu->trail[0].screen = SCREEN_PAUSE;
    return request;
}

static Request choose_record(Menu *menu, const Record *record) {
    return menu->deleting
               ? ask(menu, chosen(COMMAND_DELETE_RECORD, record->setup))
               : chosen(menu->to_watch ? COMMAND_WATCH_RECORD : COMMAND_RACE, record->setup);
}

static Request choose_unfinished(Menu *menu, const UnfinishedRun *unfinished) {
    Command command = menu->deleting ? COMMAND_DELETE_UNFINISHED : COMMAND_CONTINUE;
    Request request = chosen(command, unfinished->run.setup);
    request.run_id = unfinished->id;
    return menu->deleting ? ask(menu, request) : request;
}

static Request choose_replay(int index) {
    return (Request){COMMAND_OPEN_REPLAY, .cue = MENU_CUE_CONFIRM, .index = index};
}

static Request choose_stage(Menu *menu, const MenuFacts *facts, int stage) {
    Setup setup;
    if (!pages_stage(facts, stage, &setup)) return (Request){0};
    return leave(menu, facts, chosen(COMMAND_PLAY, setup));
}

// Records also has courses from files, which no seed makes.
static Request turn_mode(Menu *menu, int direction) {
    int count = SEEDED_MODE_COUNT + (menu_screen(menu) == SCREEN_RECORDS);
    menu->mode = (menu->mode + count + direction) % count;
    menu->list_page = menu->stage = 0;
    return MOVED;
}

Request menu_back(Menu *menu, const Page *page) {
    Request request = {.cue = MENU_CUE_BACK};
    if (menu->deleting)
        menu->deleting = false;
    else if (menu->depth > 0)
        menu->depth--;
    else if (page->screen == SCREEN_TITLE)
        menu->trail[0].selected = page->item_count - 1; // Quit
    else
        request.command = page->screen == SCREEN_RESULTS ? COMMAND_TITLE : COMMAND_RESUME;
    return request;
}

Request menu_type(Menu *menu, uint32_t character) {
    if (menu_screen(menu) != SCREEN_SEED) return (Request){0};
    size_t length = strlen(menu->seed);
    if (character == '\b' && length > 0) {
        menu->seed[length - 1] = '\0';
        return MOVED;
    }
    char longer[sizeof menu->seed + 1];
    uint64_t seed;
    snprintf(longer, sizeof longer, "%s%c", menu->seed, (char)character);
    if (character < '0' || character > '9' || length == MAX_SEED_DIGITS ||
        !number_parse(longer, 0, UINT64_MAX, &seed))
        return (Request){0};
    memcpy(menu->seed, longer, length + 2);
    return MOVED;
}

Request menu_activate(Menu *menu, const MenuFacts *facts, const Page *page, int direction) {
    const Item *item = &page->items[page->selected];
    int argument = item->argument;
    switch (item->command) {
    case COMMAND_BACK: menu->deleting = false; return menu_back(menu, page);
    case COMMAND_CONFIRM: return confirm(menu);
    case COMMAND_RESTART: return replace_run(menu, facts, chosen(COMMAND_RESTART, (Setup){0}));
    case COMMAND_NEW_COURSE: return replace_run(menu, facts, new_course(facts, argument));
    case COMMAND_TITLE:
    case COMMAND_QUIT: return leave(menu, facts, chosen(item->command, (Setup){0}));
    case COMMAND_PLAY_TYPED: return leave(menu, facts, play_typed(menu, facts));
    case COMMAND_CHOOSE_RECORD: return choose_record(menu, &facts->listed->items[argument]);
    case COMMAND_CHOOSE_UNFINISHED: return choose_unfinished(menu, &facts->unfinished[argument]);
    case COMMAND_TYPE: return menu_type(menu, (uint32_t)argument);
    case COMMAND_SET:
        if (argument != SETTING_THEME)
            settings_nudge(facts->settings, argument, direction);
        else if (facts->next_theme)
            facts->settings->theme = facts->next_theme(facts->settings->theme.text, direction);
        return MOVED;
    case COMMAND_CHOOSE_REPLAY: return leave(menu, facts, choose_replay(argument));
    case COMMAND_CHOOSE_TRIAL: return chosen(COMMAND_PLAY, pages_trial(facts, argument));
    case COMMAND_CHOOSE_STAGE: return choose_stage(menu, facts, argument);
    case COMMAND_CHOOSE_LAST_COURSE:
        return chosen(COMMAND_PLAY, menu_with_assists(facts->settings, *facts->last_course));
    case COMMAND_TOGGLE_WATCHING:
        menu->to_watch = !menu->to_watch;
        menu->deleting = false;
        return MOVED;
    case COMMAND_CHOOSE_MODE: return turn_mode(menu, direction);
    case COMMAND_TURN_PAGE:
        menu->list_page = (pages_list_page(menu, argument) + argument + direction) % argument;
        return MOVED;
    case COMMAND_TOGGLE_DELETING: menu->deleting = !menu->deleting; return CHOSEN;
    case COMMAND_OPEN: menu_open(menu, argument); return CHOSEN;
    case COMMAND_REBIND: menu->listening = argument; return CHOSEN;
    case COMMAND_RESET_BINDINGS: facts->settings->bindings = bindings_default(); return CHOSEN;
    default: return chosen(item->command, (Setup){0});
    }
}
