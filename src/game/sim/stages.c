#include "game/sim/stages.h"

#include "game/sim/stage_list.h"

#define DECLARE_PIECES(word, title)                                                                \
    extern const Piece word##_lesson, word##_set_piece_1, word##_set_piece_2, word##_set_piece_3,  \
        word##_bars_1, word##_bars_2;

#define STAGE(word, title)                                                                         \
    {title,                                                                                        \
     &word##_lesson,                                                                               \
     {&word##_set_piece_1, &word##_set_piece_2, &word##_set_piece_3},                              \
     {&word##_bars_1, &word##_bars_2}},

EACH_STAGE(DECLARE_PIECES)

const Stage STAGES[STAGE_COUNT] = {EACH_STAGE(STAGE)};
