#include "app/window/ticker.h"

#include <math.h>

void ticker_follow_run(Ticker *ticker) {
    const Match *match = &ticker->session->match;
    if (ticker->runs_begun == match->runs_begun) return;
    ticker->runs_begun = match->runs_begun;
    time_keys_begin(ticker->time_keys, &match->run);
    sound_follow(ticker->sound, &match->run); // it may not tick for a while
}

bool ticker_is_running(const Ticker *ticker) {
    const TimeKeys *keys = ticker->time_keys;
    return keys->rewinding || viewer_is_winding(&ticker->session->match.viewer) ||
           (session_is_running(ticker->session) && !keys->frozen);
}

static void hear(void *listener, const Run *run, int mown_tufts) {
    Ticker *ticker = listener;
    sound_follow(ticker->sound, run);
    const Match *match = &ticker->session->match;
    bool is_a_blur = match_is_replay(match) && match->viewer.speed > 1;
    if (!match->is_demo && !is_a_blur) sound_events(ticker->sound, run, mown_tufts);
}

static void tick(Ticker *ticker) {
    Session *session = ticker->session;
    match_step(&session->match, ticker->controls,
               (Followers){.scene = ticker->scene,
                           .view = session_view(session),
                           .hear = hear,
                           .listener = ticker});
    history_keep(&ticker->time_keys->history, &session->match.run);
    session_after_tick(session);
    ticker_follow_run(ticker);
}

static void follow_viewer(Ticker *ticker, double seconds) {
    Match *match = &ticker->session->match;
    int64_t tick;
    viewer_pass_time(&match->viewer, seconds, &match->timeline);
    if (viewer_take_seek(&match->viewer, &tick)) match_seek(match, tick, ticker->scene);
    ticker_follow_run(ticker);
}

// A timestep drops long frames' time, so a fast replay gives it the frame several times over.
static void advance(Match *match, double seconds) {
    int speed = match_is_replay(match) ? match->viewer.speed : 0;
    for (int i = 0; i < (speed > 0 ? 1 << speed : 1); i++)
        timestep_advance(&match->timestep, speed < 0 ? ldexp(seconds, speed) : seconds,
                         match->run.rules.ticks_per_second);
}

void ticker_pass_time(Ticker *ticker, double seconds) {
    Session *session = ticker->session;
    Match *match = &session->match;
    bool scripted = session->options->ticks; // so nobody is there to resume
    if (timestep_stalled(seconds) && !scripted) session_interrupt(session);
    if (match_is_replay(match)) follow_viewer(ticker, seconds);
    seconds = time_keys_pass_time(ticker->time_keys, match, seconds);
    session_leave_results(session);
    while (time_keys_take_step(ticker->time_keys))
        tick(ticker);
    if (!session_is_running(session) || seconds == 0) return;
    advance(match, seconds);
    while (session_is_running(session) &&
           timestep_take_tick(&match->timestep, match->run.rules.ticks_per_second))
        tick(ticker);
}

void ticker_stop_waiting(Ticker *ticker) {
    Match *match = &ticker->session->match;
    if (!match->waiting) return;
    match->waiting = false;
    if (!session_is_running(ticker->session) || ticker->time_keys->frozen) return;
    match->timestep = timestep_in_step(match->run.rules.ticks_per_second);
    tick(ticker);
}
