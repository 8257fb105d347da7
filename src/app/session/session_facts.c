// What a session tells the menus, and the reading of the lists that they show.
#include "app/session/session.h"

#include "app/graphics/themes.h"
#include "app/profile/last_course.h"
#include "app/session/scoring.h"
#include "engine/platform/clock.h"
#include "engine/platform/os.h"
#include "engine/platform/window.h"

MenuFacts session_facts(Session *session, Habits habits) {
    Match *match = &session->match;
    return (MenuFacts){.settings = &session->profile.settings,
                       .records = &session->profile.records,
                       .run = &match->run,
                       .listed = &session->listed,
                       .unfinished = session->unfinished.items,
                       .unfinished_count = (int)session->unfinished.count,
                       .saved_replays = session->saved_replays.items,
                       .saved_replay_count = (int)session->saved_replays.count,
                       .last_course = session->has_last_course ? &session->last_course : NULL,
                       .stages_passed = session->profile.stages_passed,
                       .rivals =
                           match_rivals(match, session->profile.settings.value[SETTING_GHOST]),
                       .timeline = &match->timeline,
                       .viewer = match_is_replay(match) ? &match->viewer : NULL,
                       .replay_name = match->replay_name.text,
                       .watching = match_is_watched(match),
                       .forfeit = match->forfeit,
                       .run_unsaved = session->autosave.run_unsaved,
                       .new_best = session->new_best && !match->forfeit,
                       .habits = habits,
                       .in_browser = os_in_browser(),
                       .daily_seed = fresh_seed(MODE_DAILY),
                       .chance = clock_random_seed(),
                       .next_theme = themes_next,
                       .key_label = window_key_label};
}

View session_view(const Session *session) {
    return view_for_mode(session->profile.settings.value[SETTING_VIEW],
                         session->match.run.setup.mode);
}

static void list_records(Session *session) {
    Error error;
    if (!profile_check_ghosts(&session->profile, &error)) notices_error(&session->notices, &error);
    if (!record_list_fill(&session->listed, &session->profile.records))
        notices_error(&session->notices, &(Error){.text = "out of memory"});
}

void session_refresh(Session *session) {
    const Menu *menu = &session->menu;
    Error error;
    if (!profile_refresh(&session->profile, &error)) notices_error(&session->notices, &error);
    if (menu_screen(menu) == SCREEN_REPLAYS) saved_replays_list(&session->saved_replays);
    if (menu->trail[0].screen != SCREEN_TITLE) return;
    if (last_course_load(&session->last_course)) session->has_last_course = true;
    scoring_list_unfinished(&session->profile, &session->unfinished, &session->notices);
    if (menu->depth > 0 && menu->trail[1].screen == SCREEN_RECORDS) list_records(session);
}
