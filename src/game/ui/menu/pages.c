#include "game/ui/menu/pages.h"

#include "game/course/trials.h"
#include "game/ui/menu/wording.h"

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
        page, (Item){ITEM_CARD, COMMAND_NEW_COURSE, mode, mode != CARDS[0].mode, .help = help});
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

static void add_trials_card(Page *page, const MenuFacts *facts) {
    Item *card = page_add(page, (Item){ITEM_CARD, COMMAND_OPEN, SCREEN_TRIALS, true, "Trials",
                                       .help = "Fifteen short courses against the clock"});
    int medals = pages_trial_medals(facts);
    if (medals) PRINT_TO(card->value, "%d of %d", medals, TRIAL_COUNT);
}

// A newcomer has neither.
static void add_returning(Page *page, const MenuFacts *facts) {
    Setup stage;
    if (facts->last_course) {
        Item *again =
            page_add(page, (Item){ITEM_BUTTON, COMMAND_CHOOSE_LAST_COURSE, 0, false, "Again",
                                  .help = "Your last course, against your best run on it"});
        PRINT_TO(again->value, "%s", wording_shortened(wording_place(*facts->last_course)).text);
    }
    if (pages_stage(facts, 1, &stage))
        page_add(page,
                 (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_STAGES, facts->last_course,
                        "Practise a stage", .help = "Any stage that you have reached, on its own"});
}

static void add_continue(Page *page, const MenuFacts *facts) {
    const Run *run = &facts->unfinished[0].run;
    Item *item = page_add(page, (Item){ITEM_BUTTON, COMMAND_CHOOSE_UNFINISHED, 0, false, "Continue",
                                       .help = "Go on from where you left off"});
    PRINT_TO(item->value, "%s, %s",
             setup_is_timed(run->setup) ? wording_shortened(wording_place(run->setup)).text
                                        : wording_capitalised(mode_name(run->setup.mode)).text,
             wording_progress(run).text);
    item = page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_UNFINISHED, true, "Unfinished",
                                 .help = "Choose a run to continue, or delete one"});
    PRINT_TO(item->value, "%d run%s", facts->unfinished_count,
             facts->unfinished_count == 1 ? "" : "s");
}

static void title_page(Page *page, const MenuFacts *facts) {
    PRINT_TO(page->title, "Title");
    if (facts->unfinished_count > 0) add_continue(page, facts);
    for (size_t i = 0; i < sizeof CARDS / sizeof *CARDS; i++)
        add_card(page, facts, CARDS[i].mode, CARDS[i].help);
    add_trials_card(page, facts);
    add_returning(page, facts);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_SEED, false, "Seed",
                          .help = "Play the course that a friend played"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_SHOW_RECORDS, 0, true, "Records",
                          .help = "See your best runs, and race their ghosts"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_SHOW_REPLAYS, 0, true, "Replays",
                          .help = "Watch or race a saved run, or a friend's"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_SETTINGS, true, "Settings",
                          .help = "Sound, view, assists and controls"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_QUIT, 0, true, "Quit", .help = "See you soon"});
    PRINT_TO(page->footer, "%s", wording_how_to_play(facts).text);
}

Page pages_build(const Menu *menu, const MenuFacts *facts) {
    Page page = {.screen = menu_screen(menu), .selected = menu_selected(menu)};
    switch (page.screen) {
    case SCREEN_NONE:
    case SCREEN_COUNT: break;
    case SCREEN_AWAY:
        PRINT_TO(page.title, "Paused");
        PRINT_TO(page.footer, "Paused: %s to go on",
                 facts->habits.device == DEVICE_TOUCH ? "tap" : "press Space");
        break;
    case SCREEN_TITLE: title_page(&page, facts); break;
    case SCREEN_PAUSE: pages_pause(&page, facts); break;
    case SCREEN_RESULTS: pages_results(&page, facts); break;
    case SCREEN_RECORDS: pages_records(&page, menu, facts); break;
    case SCREEN_UNFINISHED: pages_unfinished(&page, menu, facts); break;
    case SCREEN_REPLAYS: pages_replays(&page, menu, facts); break;
    case SCREEN_TRIALS: pages_trials(&page, facts); break;
    case SCREEN_STAGES: pages_stages(&page, facts); break;
    case SCREEN_CONFIRM: pages_confirm(&page, menu, facts); break;
    case SCREEN_SEED: pages_seed(&page, menu, facts); break;
    case SCREEN_SETTINGS: pages_settings(&page, facts); break;
    case SCREEN_ASSISTS: pages_assists(&page, facts->settings); break;
    case SCREEN_CONTROLS: pages_controls(&page, menu, facts); break;
    }
    if (page.selected >= page.item_count) page.selected = 0;
    return page;
}
