// The run on the screen, in real time: who plays it, when it ticks and what races beside it.
// It lives from match_open to match_close.
#pragma once

#include "app/run/tick.h"
#include "game/input/controls.h"
#include "game/run/timestep.h"
#include "game/ui/viewer/viewer.h"

typedef struct {
    Run run;
    Timestep timestep;
    InputSource source; // the player's; it keeps their last run's recording through a demonstration
    InputSource demo_source; // behind the title menu
    bool is_demo;
    unsigned runs_begun; // so that whatever follows the run can tell when it is another
    Forfeit forfeit;
    bool is_random;    // nobody chose the course
    bool races_record; // so its ghost shows, whatever the setting
    bool holds_record; // this run set its course's record before it was continued
    bool waiting;      // for the player to move, before time passes
    Race race;
    Timeline timeline; // of the replay that is playing, or else of the run once it is over
    Viewer viewer;
    ReplayName replay_name;
    Run taken_over; // with FORFEIT_TAKEN_OVER, the run at that moment
} Match;

// Starts nothing. If this fails there is nothing to close.
bool match_open(Match *match, const Options *options, Error *error);
void match_close(Match *match);

void match_start(Match *match, Setup course);
void match_start_demo(Match *match, uint64_t seed);

// Plays the replay through at once, as the beginning of a run that has just started on its course.
void match_fast_forward(Match *match, const Replay *replay, Forfeit forfeit);

// Does nothing to a run that is over, as its record is settled.
void match_forfeit(Match *match, Forfeit forfeit);

// Goes back to an earlier moment of the same run.
void match_rewind(Match *match, const Run *earlier);

// Puts a run that was carried over from an older drawing in place of one that has just started.
void match_move(Match *match, const Run *moved);

// Whether a replay or the autopilot has the controls.
bool match_is_watched(const Match *match);

// Hands the controls to the player. A replay that was playing becomes a friend's ghost.
void match_take_over(Match *match);

// The same in the middle of a replay, whose run goes on as practice. False if it is over.
bool match_take_over_here(Match *match);

// Goes back to where the player took over.
void match_retry(Match *match);

// Hands the controls to the replay, and takes its memory. Call match_start next.
void match_watch(Match *match, Replay replay, const char *name);

// Whether a replay is on the screen.
bool match_is_replay(const Match *match);

// Jumps to a tick of the replay. `scene`, which may be NULL, sees the moments that lead up to it.
void match_seek(Match *match, int64_t tick, Scene *scene);

// The whole of the replay that is playing, or else the run so far, without the ticks that pass
// behind the results. As replay_copy.
bool match_copy_replay(const Match *match, Replay *copy);

// One tick, whether or not the timestep says that one is due. The match adds its ghosts.
void match_step(Match *match, Controls *controls, Followers followers);

// Seconds for which the timestep has held the current tick, after a death.
float match_linger(const Match *match);

// Seconds since the run was over, or 0.
double match_seconds_over(const Match *match);

// The friends' ghosts that fit the course, and perhaps the player's best.
Rivals match_rivals(const Match *match, bool with_own);
