// The material that seeded courses are made of. Each stage brings one idea, and has its pieces in a
// folder of assets/stages.
#pragma once

#include "game/sim/piece.h"
#include "game/sim/rules.h"

enum {
    STAGE_SET_PIECES = 3,
    BAR_BLOCKS = 6, // a bar is one obstacle, and seeded terrain is a string of bars
    PIECE_BARS = PIECE_BLOCKS / BAR_BLOCKS,
    BAR_GRADES = 2 * PIECE_BARS,
};

typedef struct {
    const char *name;
    const Piece *lesson; // opens the stage in a journey, and teaches where a mistake costs little
    const Piece *set_pieces[STAGE_SET_PIECES];
    const Piece *bars[BAR_GRADES / PIECE_BARS]; // side by side, from the easiest to the hardest
} Stage;

extern const Stage STAGES[STAGE_COUNT];

// tools/bake_courses.c names each piece after its folder and file.
extern const Piece meadow_bounce_lesson, summit_ending;
