// The pause menu and the results.
#include "game/ui/menu/pages.h"

#include "game/course/trials.h"
#include "game/ui/menu/wording.h"

#include <inttypes.h>

static void add_figure(Page *page, const char *label, int64_t value, const char *unit) {
    Figure *figure = &page->figures[page->figure_count++];
    figure->label = label;
    PRINT_TO(figure->value, "%" PRId64 "%s", value, unit);
}

static void add_time(Page *page, const char *label, Setup setup, int64_t ticks) {
    Figure *figure = &page->figures[page->figure_count++];
    figure->label = label;
    PRINT_TO(figure->value, "%s", wording_time(setup, ticks).text);
}

static void name_next_medal(Page *page, Setup setup, Medal medal) {
    if (medal == MEDAL_GOLD) {
        PRINT_TO(page->footer, "Gold: there is no higher medal");
        return;
    }
    Wording name = wording_capitalised(medal_name(medal + 1));
    int score = medal_score(setup.mode, medal + 1);
    int ticks = setup.course ? medal_ticks(setup.seed, medal + 1) : 0;
    if (setup.practice_stage)
        PRINT_TO(page->footer, "Practice keeps a best of its own, and earns no medal");
    else if (ticks > 0)
        PRINT_TO(page->footer, "%s at a time of %s", name.text, wording_time(setup, ticks).text);
    else if (score > 0)
        PRINT_TO(page->footer, "%s at a score of %d", name.text, score);
    else
        PRINT_TO(page->footer, "%s",
                 setup.course ? "Medals follow once the solver has a time"
                              : "Reach the end for a medal");
}

// What the run is ranked by comes first.
static void add_figures(Page *page, const Run *run, const Record *best) {
    Setup setup = run->setup;
    bool for_time = setup.mode == MODE_COURSE;
    if (for_time) add_time(page, "Time", setup, run->ticks_played);
    add_figure(page, "Score", run->state.score, "");
    if (!run->rules.one_life || setup.no_deaths)
        add_figure(page, "Deaths", run->deaths, "");
    else
        add_figure(page, "Distance", run_distance(run), " m");
    if (!for_time) add_time(page, "Time", setup, run->ticks_played);
    if (best && for_time) add_time(page, "Best time", setup, best->ticks);
    if (best && !for_time)
        add_figure(page, setup.practice_stage ? "Stage best" : "Course best", best->score, "");
}

static void describe_run(Page *page, const MenuFacts *facts) {
    const Run *run = facts->run;
    const Record *best = records_find(facts->records, run->setup);
    Medal medal = medal_for(run);
    if (run->setup.course && best && best->medal > medal) medal = best->medal;
    PRINT_TO(page->subtitle, "%s%s", facts->viewer ? "Replay of " : "",
             wording_course(run->setup).text);
    add_figures(page, run, best);
    if (facts->watching)
        PRINT_TO(page->footer, "No record: not played by hand");
    else if (facts->forfeit)
        PRINT_TO(page->footer, "%s", wording_forfeit(facts->forfeit));
    else
        name_next_medal(page, run->setup, medal);
}

// Adds a button to the line of the one before.
static void add_beside(Page *page, Command command, int argument, const char *label,
                       const char *help) {
    PRINT_TO(page_add(page, (Item){ITEM_BUTTON, command, argument, true, .help = help})->label,
             "%s", label);
}

// Where to go instead of this course.
static void add_onwards(Page *page, const Run *run) {
    Setup course = run->setup;
    const Trial *trial = course.course ? trial_with_id(course.seed) : NULL;
    int next = trial ? (int)(trial - TRIALS) + 1 : course.practice_stage;
    if (trial) {
        if (next < TRIAL_COUNT) add_beside(page, COMMAND_CHOOSE_TRIAL, next, "Next trial", NULL);
        add_beside(page, COMMAND_OPEN, SCREEN_TRIALS, "Trials", NULL);
    } else if (course.practice_stage) {
        if (next < STAGE_COUNT && run->state.finished)
            add_beside(page, COMMAND_CHOOSE_STAGE, next, "Next stage", NULL);
    } else if (!course.course && course.mode != MODE_DAILY) {
        add_beside(page, COMMAND_NEW_COURSE, course.mode, "New course", NULL);
    }
}

static void add_again(Page *page, const MenuFacts *facts, const char *label) {
    Setup course = facts->run->setup;
    Item *again = page_add(page, (Item){ITEM_BUTTON, COMMAND_RESTART});
    PRINT_TO(again->label, "%s", label);
    if (facts->habits.device != DEVICE_TOUCH)
        PRINT_TO(again->value, "%s", wording_bound(facts, INTENT_RESTART).text);
    if (facts->watching) {
        PRINT_TO(again->label, "Watch again");
        add_beside(page, COMMAND_TAKE_OVER, 0, "Play it yourself",
                   facts->viewer ? "From the start, against this run's ghost" : NULL);
    } else if (facts->forfeit == FORFEIT_TAKEN_OVER) {
        again->help = "From where you took over";
        add_beside(page, COMMAND_TAKE_OVER, 0, "From the start",
                   "A whole run, which can set a record");
    } else if (course.mode == MODE_DAILY && course.seed != facts->daily_seed) {
        *again = (Item){ITEM_BUTTON, COMMAND_NEW_COURSE, MODE_DAILY, .label = "Today's Daily"};
        add_beside(page, COMMAND_RESTART, 0, "Practise this one",
                   "Another day's course sets no record");
    } else {
        add_onwards(page, facts->run);
    }
}

static void add_training(Page *page, const MenuFacts *facts) {
    bool has_ended = page->screen == SCREEN_RESULTS;
    page_add(page, (Item){ITEM_BUTTON, COMMAND_ADD_GHOST, .label = "Add a ghost",
                          .help = "Start again, racing a friend's replay"});
    if ((facts->viewer && has_ended) || facts->forfeit == FORFEIT_TAKEN_OVER)
        add_beside(page, COMMAND_REVIEW, 0, "Back to the replay", "To look again, or to take over");
    else if (facts->viewer)
        add_beside(page, COMMAND_TAKE_OVER_HERE, 0, "Take over here",
                   "Play on from here, as practice");
    else if (has_ended)
        add_beside(page, COMMAND_WATCH_RUN, 0, "Watch", "See this run as a replay");
    if (facts->run->setup.mode == MODE_JOURNEY && !facts->watching)
        add_beside(page, COMMAND_OPEN, SCREEN_STAGES, "Practise",
                   "Any stage that you have reached, on its own");
}

static void add_sharing(Page *page, Setup course) {
    Item *copy = page_add(page, (Item){ITEM_BUTTON, COMMAND_COPY_SEED,
                                       .help = "For a friend to paste into their game"});
    PRINT_TO(copy->label, "%s", course.course ? "Copy course" : "Copy seed");
    add_beside(page, COMMAND_COPY_LINK, 0, "Copy link",
               "A link that carries this run, if it is short");
    add_beside(page, COMMAND_SAVE_REPLAY, 0, "Save replay",
               "A file that a friend can watch or race");
}

static void add_leaving(Page *page, const MenuFacts *facts) {
    bool is_kept = !facts->watching && !facts->run_unsaved && run_has_progress(facts->run) &&
                   forfeit_can_continue(facts->forfeit);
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
    add_training(page, facts);
    add_sharing(page, facts->run->setup);
    add_leaving(page, facts);
}

static const char *ending(const Run *run) {
    const State *state = &run->state;
    if (state->finished && run->setup.course) return "Finished!";
    if (state->finished) return run->setup.practice_stage ? "Stage complete!" : "Journey complete!";
    if (!state->over) return "End of the replay";
    switch (state->death) {
    case DEATH_BITTEN: return "Eaten by a plant";
    case DEATH_SANK: return "Swallowed by the ground";
    default: return "Fell off the world";
    }
}

void pages_results(Page *page, const MenuFacts *facts) {
    const Run *run = facts->run;
    PRINT_TO(page->title, "%s", ending(run));
    page->medal = medal_for(run);
    page->new_best = facts->new_best;
    pages_standings(&page->table, facts);
    describe_run(page, facts);
    add_again(page, facts, "Again");
    add_training(page, facts);
    add_sharing(page, facts->run->setup);
    add_leaving(page, facts);
}
