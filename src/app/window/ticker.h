// Passes real time in the session's match, and keeps the scene, the sound and the rewind history
// in step with it. What it points to must outlive it.
#pragma once

#include "app/devtools/time_keys.h"
#include "app/session/session.h"
#include "app/window/sound.h"

typedef struct {
    Session *session;
    Controls *controls;
    Scene *scene;
    Sound *sound;
    TimeKeys *time_keys;
    unsigned runs_begun; // the match's, when last seen
} Ticker;

// Call after anything that may have started another run.
void ticker_follow_run(Ticker *ticker);

// Whether the picture moves, so that frames must keep coming.
bool ticker_is_running(const Ticker *ticker);

// Takes the ticks that are due after `seconds` more.
void ticker_pass_time(Ticker *ticker, double seconds);

// Starts a run that waits for the player to move. The first tick comes at once, so that this very
// frame shows the key.
void ticker_stop_waiting(Ticker *ticker);
