#include "game/ui/menu/pages.h"

#include "game/ui/menu/wording.h"

#include <assert.h>
#include <inttypes.h>

static const struct {
    Mode mode;
    const char *help;
} CARDS[] = {
    {MODE_JOURNEY, "Five stages to the end of the rainbow"},
    {MODE_ENDLESS, "One life, and it only gets harder"},
    {MODE_DAILY, "One life, on the same course for everyone today"},
    {MODE_CLASSIC, "Marijn Haverbeke's 1,024-byte original, exactly"},
};

static void add_card(Page *page, const MenuFacts *facts, Mode mode, const char *help) {
    Item *card = page_add(
        page, (Item){ITEM_CARD, COMMAND_NEW_COURSE, mode, page->item_count > 0, .help = help});
    PRINT_TO(card->label, "%s", wording_capitalised(mode_name(mode)).text);
    const Record *best = NULL;
    if (mode == MODE_DAILY)
        best = records_find(facts->records, menu_new_course(facts, mode));
    else
        records_top(facts->records, mode, &best, 1);
    if (!best) return;
    card->medal = best->medal;
    PRINT_TO(card->value, "%s %d", record_assisted(best) ? "Assisted" : "Best", best->score);
}

// `fallback` names the intent's fixed key.
static Words button_for(const MenuFacts *facts, Intent intent, const char *fallback) {
    const Bindings *bindings = &facts->settings->bindings;
    for (Button button = BUTTON_NONE; (button = bindings_next(bindings, intent, button));)
        if (button_on_pad(button) == facts->on_pad) return wording_button(facts, button);
    return wording_capitalised(fallback);
}

void pages_title(Page *page, const MenuFacts *facts) {
    PRINT_TO(page->title, "Title");
    for (size_t i = 0; i < sizeof CARDS / sizeof *CARDS; i++)
        add_card(page, facts, CARDS[i].mode, CARDS[i].help);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_SEED, false, "Seed",
                          .help = "Play the course that a friend played"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_RECORDS, true, "Records",
                          .help = "See your best runs, and race their ghosts"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_SETTINGS, true, "Settings",
                          .help = "Sound, view, assists and controls"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_QUIT, 0, true, "Quit", .help = "See you soon"});
    Words jump = button_for(facts, INTENT_JUMP, "Up");
    if (facts->on_pad)
        PRINT_TO(page->footer, "Stick to roll, %s to jump, Start to pause", jump.text);
    else
        PRINT_TO(page->footer, "Arrows or %s and %s to roll, %s to jump",
                 button_for(facts, INTENT_LEFT, "Left").text,
                 button_for(facts, INTENT_RIGHT, "Right").text, jump.text);
}

static void add_mode_choice(Page *page, Mode mode) {
    Item *choice = page_add(page, (Item){ITEM_CHOICE, COMMAND_CHOOSE_MODE, .label = "Mode"});
    PRINT_TO(choice->value, "%s", wording_capitalised(mode_name(mode)).text);
}

void pages_seed(Page *page, const Menu *menu) {
    PRINT_TO(page->title, "Seed");
    PRINT_TO(page->subtitle, "The same seed always makes the same course");
    PRINT_TO(page->banner, "%s_", menu->seed);
    add_mode_choice(page, menu->mode);
    for (int i = 0; i < 10; i++) {
        char digit = (char)('0' + (i + 1) % 10);
        page_add(page, (Item){ITEM_BUTTON, COMMAND_TYPE, digit, i % 5 > 0, .label = {digit}});
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_TYPE, '\b', false, .label = "Delete"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_PASTE_SEED, 0, true, .label = "Paste"});
    assert(page->item_count == SEED_PLAY_ITEM);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_PLAY_TYPED, .label = "Play"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, true, .label = "Back"});
    PRINT_TO(page->footer, "Or drop a friend's replay on the window to race it");
}

static void add_record(Page *page, const Record *record, int place) {
    Item *item = page_add(page, (Item){ITEM_RECORD, COMMAND_RACE, place, .medal = record->medal,
                                       .help = "Race this run's ghost"});
    PRINT_TO(item->label, "%d", record->score);
    PRINT_TO(item->value, "Seed %" PRIu64, record->setup.seed);
    Words extent = wording_time(record->setup, record->ticks);
    if (!record->finished && record->setup.mode != MODE_CLASSIC)
        PRINT_TO(extent.text, "%" PRId64 " m", record->distance);
    PRINT_TO(item->detail, "%04d-%02d-%02d, %s%s%s", record->date / 10000, record->date / 100 % 100,
             record->date % 100, extent.text, record_assisted(record) ? ", assists: " : "",
             wording_assists(record->setup));
}

void pages_records(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Records");
    add_mode_choice(page, menu->mode);
    const Record *top[RECORDS_SHOWN];
    int count = records_top(facts->records, menu->mode, top, RECORDS_SHOWN);
    for (int place = 0; place < count; place++)
        add_record(page, top[place], place);
    PRINT_TO(page->footer, count ? "Your best run on each course" : "No records in this mode yet");
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}

Page pages_build(const Menu *menu, const MenuFacts *facts) {
    Page page = {.screen = menu_screen(menu), .selected = menu_selected(menu)};
    switch (page.screen) {
    case SCREEN_NONE: break;
    case SCREEN_AWAY:
        PRINT_TO(page.title, "Paused");
        PRINT_TO(page.footer, "Paused: press Space to go on");
        break;
    case SCREEN_TITLE: pages_title(&page, facts); break;
    case SCREEN_PAUSE: pages_pause(&page, facts); break;
    case SCREEN_RESULTS: pages_results(&page, facts); break;
    case SCREEN_RECORDS: pages_records(&page, menu, facts); break;
    case SCREEN_SEED: pages_seed(&page, menu); break;
    case SCREEN_SETTINGS: pages_settings(&page, facts->settings); break;
    case SCREEN_ASSISTS: pages_assists(&page, facts->settings); break;
    case SCREEN_CONTROLS: pages_controls(&page, menu, facts); break;
    }
    if (page.selected >= page.item_count) page.selected = 0;
    return page;
}
