// A run's sound for --wav, made tick by tick with no device and kept in memory until it is saved.
#pragma once

#include "base/problem.h"
#include "play/run.h"

enum { TAPE_MINUTES_MOST = 60 };

typedef struct SoundTape SoundTape;

// NULL if `path`, which must outlive the tape, cannot be written, or if `seconds`, the run's length
// as far as it is known, is too long.
SoundTape *tape_open(const char *path, double seconds, Problem *problem);

// After each tick. False if the tape can take no more; tape_save then says why.
bool tape_record(SoundTape *tape, const Run *run, int mown_tufts);

// Writes a 16-bit stereo WAV file. A finished journey is first given time for its last chord.
bool tape_save(SoundTape *tape, Problem *problem);

void tape_close(SoundTape *tape);
