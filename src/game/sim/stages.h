// The material that courses are made of. Each stage brings one idea, and has a file of its own.
#pragma once

#include "game/sim/piece.h"

enum {
    STAGE_SET_PIECES = 3,
    BAR_BLOCKS = 6, // a bar is one obstacle, and seeded terrain is a string of bars
    PIECE_BARS = PIECE_BLOCKS / BAR_BLOCKS,
    BAR_GRADES = 2 * PIECE_BARS,
};

typedef struct {
    const char *name;
    Piece lesson; // opens the stage in a journey, and teaches its idea where a mistake costs little
    Piece set_pieces[STAGE_SET_PIECES];
    Piece bars[BAR_GRADES / PIECE_BARS]; // side by side, from the easiest to the hardest
} Stage;

extern const Stage STAGE_MEADOW, STAGE_MARSH, STAGE_GARDEN, STAGE_CLOUDS, STAGE_SUMMIT;
extern const Piece PIECE_BOUNCE_LESSON, PIECE_ENDING;
