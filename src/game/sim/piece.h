// Terrain that was drawn as text: docs/courses.md has the symbols. game/course reads the text, and
// the build does so for the files in assets, so the rules only ever see finished tiles.
#pragma once

#include "game/sim/tile.h"

enum { PIECE_BLOCKS = 30, MAX_SIGNS = 9, ROW_HEIGHT = 20 };

// A stretch of blocks. Those that seeded modes are made of have PIECE_BLOCKS tiles.
typedef struct {
    const Tile *tiles;
    const char *signs[MAX_SIGNS]; // NULL where there is none
} Piece;

// A course file: one piece of any length, with a start and a finish.
typedef struct {
    Piece piece;
    int length;        // in blocks
    int start, finish; // blocks
    int stage;         // whose look and music it has, from 0
    const char *name;  // may be empty
    const char *text;  // the file, without comments or spare blanks
    uint64_t id;       // the same for courses that play the same, whatever their words and look
} Course;
