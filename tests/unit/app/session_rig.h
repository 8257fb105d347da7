// For tests of a session without a window: its menus by their labels, and its time by the second.
#pragma once

#include "app/session/commands.h"
#include "app/window/ticker.h"
#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"

#include "profile_home.h"

#define GOLD_REPLAY SOURCE_DIR "/tests/fixtures/gold.replay"

typedef struct {
    Options options;
    Session session;
    Controls controls;
    Scene scene;
    TimeKeys time_keys;
    Ticker ticker;
} Rig;

static inline Rig *rig_open(Options options) {
    Rig *rig = calloc(1, sizeof *rig);
    Error error;
    rig->options = options;
    rig->options.view = VIEW_SIDE;
    rig->ticker = (Ticker){&rig->session, &rig->controls, &rig->scene, NULL, &rig->time_keys};
    assert_true(session_open(&rig->session, &rig->options, &error));
    session_begin(&rig->session);
    ticker_follow_run(&rig->ticker);
    return rig;
}

static inline void rig_close(Rig *rig) {
    Error error;
    assert_true(session_close(&rig->session, &error));
    free(rig);
}

// In frames of a tenth of a second.
static inline void rig_wait(Rig *rig, double seconds) {
    ticker_follow_run(&rig->ticker);
    ticker_pass_time(&rig->ticker, 0);
    for (int frame = 0; frame < (int)(seconds * 10); frame++)
        ticker_pass_time(&rig->ticker, 0.1);
}

static inline const char *no_label(Button key) {
    (void)key;
    return NULL;
}

static inline MenuFacts rig_facts(Rig *rig) {
    MenuFacts facts = session_facts(&rig->session, (Habits){0});
    facts.key_label = no_label;
    return facts;
}

static inline Page rig_page(Rig *rig) {
    MenuFacts facts = rig_facts(rig);
    return pages_build(&rig->session.menu, &facts);
}

// -1 if the page has no such item.
static inline int rig_find(Rig *rig, const char *label) {
    Page page = rig_page(rig);
    int item = page.item_count - 1;
    while (item >= 0 && strcmp(page.items[item].label, label) != 0)
        item--;
    return item;
}

static inline void rig_choose(Rig *rig, const char *label) {
    MenuFacts facts = rig_facts(rig);
    int item = rig_find(rig, label);
    assert_true(item >= 0);
    commands_run(&rig->session, NULL, menu_click(&rig->session.menu, &facts, item, 1));
    rig_wait(rig, 0);
}

// Presses the replay's keys from the run's tick on, as a player would, and waits for the results.
static inline void rig_play(Rig *rig, const Replay *replay) {
    Match *match = &rig->session.match;
    ReplayCursor cursor = replay_seek(replay, match->run.state.tick);
    while (match->run.state.tick < replay->ticks && !match->run.state.over) {
        Input input = replay_next(replay, &cursor);
        Controls controls = {.tapped_move = input.move, .tapped_jump = input.jump};
        match_step(match, &controls, (Followers){0});
        session_after_tick(&rig->session);
    }
    rig_wait(rig, 3);
}

static inline Replay gold_replay(void) {
    Replay replay;
    Error error;
    assert_true(replay_load(GOLD_REPLAY, &replay, &error));
    return replay;
}
