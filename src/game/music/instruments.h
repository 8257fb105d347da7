// The game's instruments, for music and effects.
#pragma once

#include "engine/synth/instrument.h"

typedef enum {
    MARIMBA,
    FLUTE,
    REED,
    HORN,
    ELECTRIC_PIANO,
    HARP,
    BELL,
    PAD,
    ROUND_BASS,
    PLUCKED_BASS,
    KICK,
    SNARE,
    WOODBLOCK,
    HAT,
    SHAKER,
    CYMBAL,
    CHIME,
    BLIP,
    HOP,
    SPRING,
    DROOP,
    THUD,
    RATTLE,
    SNAP,
    SNIP,
    INSTRUMENT_COUNT,
} InstrumentName;

const Instrument *instrument_of(InstrumentName name);
