#include "game/ui/menu/pages.h"

#include "game/ui/menu/wording.h"

#include <inttypes.h>

static void add_figure(Page *page, const char *label, int64_t value, const char *unit) {
    Figure *figure = &page->figures[page->figure_count++];
    figure->label = label;
    PRINT_TO(figure->value, "%" PRId64 "%s", value, unit);
}

static void name_next_medal(Page *page, Mode mode, Medal medal) {
    if (medal == MEDAL_GOLD) {
        PRINT_TO(page->footer, "Gold: there is no higher medal");
        return;
    }
    Words name = wording_capitalised(medal_name(medal + 1));
    int score = medal_score(mode, medal + 1);
    if (score > 0)
        PRINT_TO(page->footer, "%s at a score of %d", name.text, score);
    else
        PRINT_TO(page->footer, "Reach the end for a medal");
}

static void describe_run(Page *page, const MenuFacts *facts) {
    const Run *run = facts->run;
    Mode mode = run->setup.mode;
    Record now = record_of(run, 0);
    PRINT_TO(page->subtitle, "%s", wording_course(run->setup).text);
    add_figure(page, "Score", run->state.score, "");
    if (mode == MODE_JOURNEY || mode == MODE_CLASSIC || run->setup.no_deaths)
        add_figure(page, "Deaths", now.deaths, "");
    else
        add_figure(page, "Distance", now.distance, " m");
    Figure *time = &page->figures[page->figure_count++];
    time->label = "Time";
    PRINT_TO(time->value, "%s", wording_time(run->setup, now.ticks).text);

    const Record *best = records_find(facts->records, run->setup);
    if (best) add_figure(page, "Course best", best->score, "");
    if (facts->watching)
        PRINT_TO(page->footer, "No record: not played by hand");
    else if (facts->forfeit)
        PRINT_TO(page->footer, "%s", wording_forfeit(facts->forfeit));
    else
        name_next_medal(page, mode, now.medal);
}

static void add_again(Page *page, const MenuFacts *facts, const char *label) {
    Setup course = facts->run->setup;
    Item again = {ITEM_BUTTON, COMMAND_RESTART, .label = "Watch again"};
    if (facts->watching) {
        page_add(page, again);
        page_add(page,
                 (Item){ITEM_BUTTON, COMMAND_TAKE_OVER, 0, true, .label = "Play it yourself"});
        return;
    }
    if (course.mode == MODE_DAILY && course.seed != facts->daily_seed) {
        page_add(page,
                 (Item){ITEM_BUTTON, COMMAND_NEW_COURSE, MODE_DAILY, .label = "Today's Daily"});
        page_add(page, (Item){ITEM_BUTTON, COMMAND_RESTART, 0, true, "Practise this one",
                              .help = "Another day's course sets no record"});
        return;
    }
    PRINT_TO(again.label, "%s", label);
    page_add(page, again);
    if (course.mode != MODE_DAILY)
        page_add(page,
                 (Item){ITEM_BUTTON, COMMAND_NEW_COURSE, course.mode, true, .label = "New course"});
}

static void add_sharing(Page *page) {
    page_add(page, (Item){ITEM_BUTTON, COMMAND_COPY_SEED, 0, false, "Copy seed",
                          .help = "For a friend to paste into their game"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_SAVE_REPLAY, 0, true, "Save replay",
                          .help = "A file that a friend can watch or race"});
}

static void add_leaving(Page *page, const MenuFacts *facts) {
    bool is_kept = !facts->watching && !facts->run_unsaved && run_has_progress(facts->run) &&
                   facts->forfeit != FORFEIT_OTHER_COPY;
    const char *help = is_kept ? "You can continue this run from the title" : NULL;
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_SETTINGS, .label = "Settings"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_TITLE, 0, true, "Title", .help = help});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_QUIT, 0, true, "Quit", .help = help});
}

void pages_pause(Page *page, const MenuFacts *facts) {
    PRINT_TO(page->title, "Paused");
    describe_run(page, facts);
    // Classic never ends, so this is where its medal shows.
    if (facts->run->setup.mode == MODE_CLASSIC) page->medal = medal_for(facts->run);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_RESUME, .label = "Resume"});
    add_again(page, facts, "Restart");
    add_sharing(page);
    add_leaving(page, facts);
}

static const char *ending(const State *state) {
    if (state->finished) return "Journey complete!";
    if (!state->over) return "End of the replay";
    switch (state->death) {
    case DEATH_BITTEN: return "Eaten by a plant";
    case DEATH_SANK: return "Swallowed by the ground";
    default: return "Fell off the world";
    }
}

void pages_results(Page *page, const MenuFacts *facts) {
    const Run *run = facts->run;
    PRINT_TO(page->title, "%s", ending(&run->state));
    page->medal = medal_for(run);
    page->new_best = facts->new_best;
    describe_run(page, facts);
    add_again(page, facts, "Again");
    add_sharing(page);
    add_leaving(page, facts);
}

// The safe answer comes first, so that pressing Enter twice loses nothing.
void pages_confirm(Page *page, const Menu *menu, const MenuFacts *facts) {
    const Request *request = &menu->pending;
    const char *answer = "Delete";
    if (request->gives_up) {
        bool leaves = request->command == COMMAND_TITLE || request->command == COMMAND_QUIT;
        answer = leaves ? "Leave" : request->command == COMMAND_RESTART ? "Restart" : "New course";
        PRINT_TO(page->title, "Give up this run?");
        PRINT_TO(page->subtitle, "%s, %s", wording_course(facts->run->setup).text,
                 wording_progress(facts->run).text);
        PRINT_TO(page->footer, "%s",
                 leaves ? "It could not be saved" : "You will not be able to continue it");
    } else {
        bool is_record = request->command == COMMAND_DELETE_RECORD;
        PRINT_TO(page->title, "Delete this %s?", is_record ? "record" : "run");
        PRINT_TO(page->subtitle, "%s", wording_course(request->course).text);
        PRINT_TO(page->footer, "%s", is_record ? "Its ghost goes too" : "This cannot be undone");
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Keep it"});
    Item *yes = page_add(page, (Item){ITEM_BUTTON, COMMAND_CONFIRM, .beside = true});
    PRINT_TO(yes->label, "%s", answer);
}
