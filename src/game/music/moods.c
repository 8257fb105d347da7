#include "game/music/moods.h"

// clang-format off
static const Mood MOODS[STAGE_COUNT] = {
    { // A stroll, with the lilt of a calypso.
        .semitones_up = 0, .scale = MAJOR, .beats_per_minute = 112, .steps_per_beat = 4, .swing = 0.12f,
        .sevenths = "236",
        .verses  = {"1-5-6-451-5-451-", "1-6-4-5-1-6-251-"},
        .bridges = {"4-5-3-6-2-3-4-5-", "6-3-4-1-6-3-2-5-"},
        .states_theme = true, .lead = MARIMBA, .second = FLUTE,
        .parts = {
            {PAD,            0, 0.040f,  0,    "C---------------"},
            {ROUND_BASS,     0, 0.135f,  0,    "R----.R.F---..F.R----.R.F-..O.>."},
            {SHAKER,         0, 0.085f,  0.4f, "o.x.o.xoo.x.o.xo"},
            {KICK,           2, 0.340f,  0,    "x.......x.......x.......x.....o."},
            {WOODBLOCK,      3, 0.135f, -0.3f, "x..x..x.....x.......x..o..x.x..."},
            {ELECTRIC_PIANO, 5, 0.070f, -0.4f, "..C-..c...C-.c.."},
            {HARP,           7, 0.070f,  0.5f, "0.12.13.2.14.32."},
        },
    },
    { // A shuffle over a walking bass, for ground that bounces back.
        .semitones_up = 2, .scale = MIXOLYDIAN, .beats_per_minute = 124, .steps_per_beat = 3,
        .sevenths = "256",
        .verses  = {"1-7-4-5-1-7-471-", "1-4-1-7-1-4-571-"},
        .bridges = {"4-1-5-2-4-1-2-7-", "6-4-1-5-6-4-2-7-"},
        .lead = REED, .second = MARIMBA,
        .parts = {
            {HARP,           0, 0.065f, -0.35f, "...C.....C.c"},
            {PLUCKED_BASS,   0, 0.140f,  0,     "R-.T-.F-.T-.R-.F-.O-F>-."},
            {HAT,            0, 0.110f,  0.35f, "o..x.oo..x.o"},
            {KICK,           2, 0.340f,  0,     "x.....x.....x....ox....."},
            {SNARE,          3, 0.185f, -0.1f,  "...x.....x.....x.....x.o"},
            {PAD,            5, 0.045f,  0,     "C-----------"},
            {MARIMBA,        7, 0.070f,  0.5f,  "012321.23.43"},
        },
    },
    { // Minor and on tiptoe, among things that bite.
        .semitones_up = 9, .scale = DORIAN, .beats_per_minute = 100, .steps_per_beat = 4, .swing = 0.2f,
        .sevenths = "125",
        .verses  = {"1-4-1-5-1-4-371-", "1-3-7-4-1-3-451-"},
        .bridges = {"3-7-4-1-3-7-4-5-", "7-4-5-1-3-4-7-5-"},
        .lead = HARP, .second = REED,
        .parts = {
            {ELECTRIC_PIANO, 0, 0.080f, -0.25f, "C--...c-..C-....C-.c..C---....c."},
            {PLUCKED_BASS,   0, 0.155f,  0,     "R-.R..O.F-.F..R.R-.R..O..FR-..>."},
            {HAT,            0, 0.105f,  0.35f, "x.oox.o.x.oox.oo"},
            {KICK,           2, 0.350f,  0,     "x..o....x.x.....x..o..x...x....."},
            {SNARE,          3, 0.205f, -0.1f,  "....x..o....x.......x..o.o..x..."},
            {PAD,            5, 0.040f,  0,     "C---------------"},
            {MARIMBA,        7, 0.075f,  0.55f, ".32.1.3..4.3.21."},
        },
    },
    { // Slow, bright and weightless, over the clouds.
        .semitones_up = 5, .scale = LYDIAN, .beats_per_minute = 88, .steps_per_beat = 4,
        .sevenths = "367",
        .verses  = {"1-2-3-2-1-2-321-", "1-2-7-3-1-2-621-"},
        .bridges = {"6-2-5-3-6-7-1-2-", "3-2-1-5-6-3-1-2-"},
        .lead = FLUTE, .second = BELL,
        .parts = {
            {PAD,            0, 0.055f,  0,    "C---------------"},
            {ROUND_BASS,     0, 0.125f,  0,    "R---------F-----"},
            {HARP,           0, 0.060f, -0.4f, "0-1-2-3-4-2-3-1-"},
            {KICK,           2, 0.275f,  0,    "x.....o...x....."},
            {SHAKER,         3, 0.075f,  0.4f, "xoooxoooxoooxoxo"},
            {WOODBLOCK,      5, 0.120f,  0.2f, "....x.......x..o"},
            {BELL,           7, 0.040f,  0.6f, ".5..4..3...5.4.."},
        },
    },
    { // The theme comes home, a tone higher and at a run.
        .semitones_up = 2, .scale = MAJOR, .beats_per_minute = 134, .steps_per_beat = 4,
        .sevenths = "236",
        .verses  = {"6-4-1-5-6-4-251-", "1-5-6-3-4-1-451-"},
        .bridges = {"4-5-6-1-2-3-4-5-", "2-6-4-1-2-3-4-5-"},
        .states_theme = true, .lead = HORN, .second = BELL,
        .parts = {
            {PAD,            0, 0.050f,  0,     "C---------------"},
            {PLUCKED_BASS,   0, 0.140f,  0,     "R-R.R-O.R-R.R-O.R-R.R-O.R-F.O->."},
            {HAT,            0, 0.120f,  0.35f, "o.x.o.x.o.x.o.xo"},
            {KICK,           2, 0.340f,  0,     "x...x...x...x..."},
            {SNARE,          3, 0.210f, -0.1f,  "....x.......x.......x.......x..o"},
            {ELECTRIC_PIANO, 5, 0.070f, -0.45f, "C-.C-.C-..c.C-.."},
            {HARP,           7, 0.060f,  0.5f,  "0123012301234321"},
        },
    },
};
// clang-format on

const Mood *mood_of_stage(int stage) {
    return &MOODS[stage];
}
