// Opens replays in the session, to watch or to race, from wherever they come.
#pragma once

#include "app/session/session.h"

// `source` is a file or a link.
void replays_open(Session *session, const char *source, bool to_watch);

// One of the session's saved replays.
void replays_open_saved(Session *session, int index, bool to_watch);

// A record's ghost.
void replays_open_record(Session *session, Setup course, bool to_watch);

// The run that has just ended.
void replays_watch_run(Session *session, const Replay *replay);

// Gives the player the replay's run where it stands, as practice.
void replays_take_over(Session *session);

// Goes back to the replay, paused: a little before its end, or where the player took over.
void replays_review(Session *session);
