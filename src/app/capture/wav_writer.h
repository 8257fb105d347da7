// A run's sound for --wav, made tick by tick with no device and kept in memory until it is saved.
#pragma once

#include "engine/base/error.h"
#include "game/run/run.h"

enum { MAX_WAV_MINUTES = 60 };

typedef struct WavWriter WavWriter;

// NULL if `path`, which must outlive the writer, cannot be written, or if `seconds`, the run's
// length as far as it is known, is too long.
WavWriter *wav_writer_open(const char *path, double seconds, Error *error);

// After each tick, as Followers.hear.
void wav_writer_hear(WavWriter *writer, const Run *run, int mown_tufts);

// False once the writer can take no more.
bool wav_writer_check(const WavWriter *writer, Error *error);

// Writes a 16-bit stereo WAV file. A finished journey is first given time for its last chord.
bool wav_writer_save(WavWriter *writer, Error *error);

void wav_writer_close(WavWriter *writer);
