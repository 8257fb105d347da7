// The screens of short courses with bests of their own: the trials, and a journey's stages.
#include "game/ui/menu/pages.h"

#include "game/course/trials.h"
#include "game/sim/layout.h"
#include "game/ui/menu/wording.h"

#include <inttypes.h>

Setup pages_trial(const MenuFacts *facts, int index) {
    return menu_with_assists(facts->settings, setup_for_course(TRIALS[index].course));
}

int pages_trial_medals(const MenuFacts *facts) {
    int count = 0;
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Record *best = records_find(facts->records, pages_trial(facts, i));
        count += best && best->medal;
    }
    return count;
}

static void name_medal_times(Page *page, Setup setup) {
    Wording times[MEDAL_COUNT];
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        times[medal] = wording_time(setup, medal_ticks(setup.seed, medal));
    PRINT_TO(page->subtitle, "Gold %s · Silver %s · Bronze %s", times[MEDAL_GOLD].text,
             times[MEDAL_SILVER].text, times[MEDAL_BRONZE].text);
}

void pages_trials(Page *page, const MenuFacts *facts) {
    PRINT_TO(page->title, "Trials");
    PRINT_TO(page->subtitle, "%d of %d medals", pages_trial_medals(facts), TRIAL_COUNT);
    PRINT_TO(page->footer, "Short courses, played for time");
    for (int i = 0; i < TRIAL_COUNT; i++) {
        Setup setup = pages_trial(facts, i);
        const Record *best = records_find(facts->records, setup);
        Item *item =
            page_add(page, (Item){ITEM_TRIAL, COMMAND_CHOOSE_TRIAL, i, i % TRIALS_PER_STAGE > 0,
                                  .help = TRIALS[i].idea, .stage = setup.course->stage});
        PRINT_TO(item->label, "%s", setup.course->name);
        PRINT_TO(item->value, "%s%s", best ? wording_time(setup, best->ticks).text : "No time yet",
                 best && record_assisted(best) ? " assisted" : "");
        item->medal = best ? best->medal : MEDAL_NONE;
        if (i == page->selected) name_medal_times(page, setup);
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}

// A demonstration, or someone else's replay, is not the player's journey.
static bool is_on_journey(const MenuFacts *facts) {
    return facts->run->setup.mode == MODE_JOURNEY && !facts->watching;
}

// The journey whose seed is practised, or NULL if the player has none.
static const Setup *journey_to_practise(const MenuFacts *facts) {
    if (is_on_journey(facts)) return &facts->run->setup;
    if (facts->last_course && facts->last_course->mode == MODE_JOURNEY) return facts->last_course;
    const Record *best;
    if (records_top(facts->records, MODE_JOURNEY, &best, 1)) return &best->setup;
    for (int i = 0; i < facts->unfinished_count; i++)
        if (facts->unfinished[i].run.setup.mode == MODE_JOURNEY)
            return &facts->unfinished[i].run.setup;
    return NULL;
}

bool pages_stage(const MenuFacts *facts, int stage, Setup *setup) {
    const Setup *journey = journey_to_practise(facts);
    if (!journey) return false;
    *setup = menu_course(facts->settings, MODE_JOURNEY, journey->seed);
    setup->practice_stage = stage + 1;
    return stage <= facts->stages_passed ||
           (is_on_journey(facts) && stage <= facts->run->state.stage);
}

void pages_stages(Page *page, const MenuFacts *facts) {
    PRINT_TO(page->title, "Practise a stage");
    PRINT_TO(page->footer, "Each stage keeps a best of its own");
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Setup setup;
        Item *item = page_add(page, (Item){ITEM_RECORD, .detail = "Reach it in a journey first"});
        PRINT_TO(item->label, "%d", stage + 1);
        PRINT_TO(item->value, "%s", stage_name(stage));
        if (!pages_stage(facts, stage, &setup)) continue;
        const Record *best = records_find(facts->records, setup);
        item->command = COMMAND_CHOOSE_STAGE;
        item->argument = stage;
        PRINT_TO(page->subtitle, "Journey, seed %" PRIu64, setup.seed);
        if (best && best->finished)
            PRINT_TO(item->detail, "Best %d, in %s", best->score,
                     wording_time(setup, best->ticks).text);
        else
            PRINT_TO(item->detail, "No best yet");
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}
