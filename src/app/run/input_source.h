// Where a run's input comes from, and the recording of it. A zeroed InputSource passes on the keys.
#pragma once

#include "app/options.h"
#include "app/run/record_file.h"
#include "app/run/replay_file.h"
#include "game/autopilot/autopilot.h"
#include "game/run/race.h"
#include "game/run/replay.h"
#include "game/run/run.h"

typedef struct {
    Setup setup; // from the replay, or else from the options
    bool replaying;
    Replay replay;
    ReplayCursor cursor;
    Autopilot *autopilot; // or NULL
    Replay route;         // the solver's, which the autopilot follows from the start of a course
    Replay recording;     // of the run so far, if `records`
    bool records;         // set by --record; a driver may set it too
    bool recording_cut;   // at the limit of a replay's length
    RecordFile file;
    bool only_watches; // a replay that was opened in the game, which must not replace `file`
} InputSource;

// Loads the replay, and checks that the recording can be saved. If this fails there is nothing to
// close.
bool input_source_open(InputSource *source, const Options *options, Error *error);
void input_source_close(InputSource *source);

// Loads each --ghost, and moves the source to their course. The race needs freeing whatever the
// result.
bool input_source_load_ghosts(InputSource *source, const Options *options, Race *race,
                              Error *error);

// One tick of `run`, on the replay's or the autopilot's input if there is one, or else on `keys`.
void input_source_step(InputSource *source, Run *run, Input keys);

// Call when `run` is new or has been rewound: the replay and the recording go back to its tick.
void input_source_rejoin(InputSource *source, const Run *run);

// Whether the recording is one for --record's file.
bool input_source_has_file(const InputSource *source);

// Both bring --record's file up to date, unless the run has no ticks. The first may be called at
// any time. The second is for the end, as a stream can be written only once.
bool input_source_save_recording(const InputSource *source, Error *error);
bool input_source_finish_recording(const InputSource *source, Error *error);

// Today's for Daily, and otherwise random.
uint64_t fresh_seed(Mode mode);
