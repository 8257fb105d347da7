// Where a run's input comes from, and the recording of it. A zeroed Pilot passes on the keys.
#pragma once

#include "app/options.h"
#include "play/autopilot.h"
#include "play/ghost.h"
#include "play/replay.h"
#include "play/run.h"

typedef struct {
    Setup setup; // from the replay, or else from the options
    bool replaying;
    Replay replay;
    ReplayCursor cursor;
    Autopilot *autopilot;    // or NULL
    Replay recording;        // of the run so far, if `records`
    bool records;            // set by --record; a driver may set it too
    bool recording_cut;      // at the limit of a replay's length
    const char *record_path; // or NULL
} Pilot;

// Loads the replay, and checks that the recording can be saved. If this fails there is nothing to
// close.
bool pilot_open(Pilot *pilot, const Options *options, Problem *problem);
void pilot_close(Pilot *pilot);

// Loads a ghost, if there is a path, and moves the pilot to its course. The ghost needs freeing
// whatever the result.
bool pilot_load_rival(Pilot *pilot, const char *path, Ghost *ghost, Problem *problem);

// One tick of `run`, on the replay's or the autopilot's input if there is one, or else on `keys`.
void pilot_step(Pilot *pilot, Run *run, Input keys);

// Call when `run` is new or has been rewound: the replay and the recording go back to its tick.
void pilot_rejoin(Pilot *pilot, const Run *run);

// Does nothing without --record.
bool pilot_save_recording(const Pilot *pilot, Problem *problem);

// Today's for Daily, and otherwise random.
uint64_t fresh_seed(Mode mode);

bool replay_load(const char *path, Replay *replay, Problem *problem);
bool replay_save(const char *path, const Replay *replay, Problem *problem);
