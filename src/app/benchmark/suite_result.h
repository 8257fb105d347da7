// What the suite measured, its score, and its printed forms.
#pragma once

#include "app/benchmark/fingerprint.h"
#include "app/benchmark/report/report.h"
#include "app/benchmark/sound_benchmark.h"

enum { SUITE_FRAME_TESTS = 4 };

typedef struct {
    Fingerprint fingerprints[STAGE_COUNT];
    int count;
    int difference; // the greatest from those expected, of 255
} PictureCheck;

typedef struct {
    const char *names[SUITE_FRAME_TESTS];
    Report reports[SUITE_FRAME_TESTS];
    PictureCheck pictures[SUITE_FRAME_TESTS];
    SoundReport sound;
} SuiteResult;

// Prints it, and saves the files that were asked for. False too if a picture was wrong.
bool suite_result_write(const SuiteResult *result, const Options *options, Error *error);
