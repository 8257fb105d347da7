#include "app/window/ticker.h"

void ticker_follow_run(Ticker *ticker) {
    const Match *match = &ticker->session->match;
    if (ticker->runs_begun == match->runs_begun) return;
    ticker->runs_begun = match->runs_begun;
    time_keys_begin(ticker->time_keys, &match->run);
    sound_follow(ticker->sound, &match->run); // it may not tick for a while
}

bool ticker_is_running(const Ticker *ticker) {
    const TimeKeys *keys = ticker->time_keys;
    return keys->rewinding || (session_is_running(ticker->session) && !keys->frozen);
}

static void hear(void *listener, const Run *run, int mown_tufts) {
    Ticker *ticker = listener;
    sound_follow(ticker->sound, run);
    if (!ticker->session->match.is_demo) sound_events(ticker->sound, run, mown_tufts);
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

void ticker_pass_time(Ticker *ticker, double seconds) {
    Session *session = ticker->session;
    Match *match = &session->match;
    bool scripted = session->options->ticks; // so nobody is there to resume
    if (timestep_stalled(seconds) && !scripted) session_interrupt(session);
    seconds = time_keys_pass_time(ticker->time_keys, match, seconds);
    session_leave_results(session);
    while (time_keys_take_step(ticker->time_keys))
        tick(ticker);
    if (!session_is_running(session) || seconds == 0) return;
    timestep_advance(&match->timestep, seconds);
    while (session_is_running(session) &&
           timestep_take_tick(&match->timestep, match->run.rules.ticks_per_second))
        tick(ticker);
}
