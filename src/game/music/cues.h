// Sound effects. Each is a short arpeggio of the chord that the music is playing, so that it is
// always in tune. Plain data; it starts as all zeros.
#pragma once

#include "engine/synth/synth.h"
#include "game/music/harmony.h"
#include "game/sim/events.h"
#include "game/sim/state.h"

typedef enum {
    CUE_JUMP,
    CUE_LAND,
    CUE_BOUNCE,
    CUE_CHAIN_BROKEN,
    CUE_COIN,
    CUE_SINK,
    CUE_FLING,
    CUE_PLANT_WARNING,
    CUE_PLANT_BITE,
    CUE_PLANT_BOUNCE,
    CUE_CHECKPOINT,
    CUE_STAGE,
    CUE_DEATH,
    CUE_SPAWN,
    CUE_FINISH,
    CUE_MOW,
    CUE_MENU_MOVE,
    CUE_MENU_CHOOSE,
    CUE_MENU_BACK,
    CUE_COUNT,
} Cue;

typedef struct {
    Synth synth;
    double now; // seconds
    struct {
        double ready, streak_ends; // times
        int pitch;
    } last[CUE_COUNT];
} Cues;

// `strength` scales the level; `pan` runs from -1, left, to 1.
void cues_play(Cues *cues, Chord chord, Cue cue, float strength, float pan);

// Plays all that one tick's events call for.
void cues_hear(Cues *cues, Chord chord, const State *state, const Events *events);

void cues_render(Cues *cues, Tone tone, Bus *bus);
