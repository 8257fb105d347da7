// Stretches of course, drawn as text. Two characters are a block's width and a row is 20 units
// high; the last row lies on the world's floor. docs/rules.md says how to draw one that is fair.
//
//     ##  grass        __  grass, half a row high     %%  purple ground     ~~  rolling ground
//     ==  cloud        P   a plant's head, at rest    o   coin              1   the first sign
#pragma once

#include "game/sim/tile.h"

enum { PIECE_BLOCKS = 30, MAX_PIECE_SIGNS = 3, PIECE_ROW_HEIGHT = 20 };

typedef char PieceRow[2 * PIECE_BLOCKS + 1];

typedef struct {
    const PieceRow *rows; // from the top
    int row_count;
    const char *signs[MAX_PIECE_SIGNS];
} Piece;

#define PIECE_ROWS(...)                                                                            \
    .rows = (const PieceRow[]){__VA_ARGS__},                                                       \
    .row_count = sizeof((const PieceRow[]){__VA_ARGS__}) / sizeof(PieceRow)

// Block `column` of the piece, raised by `lift` units.
Tile piece_tile(const Piece *piece, int column, int lift);
