// Stage 5: the ground itself rolls, and everything learnt so far comes back.
#include "game/sim/stages.h"

// clang-format off
const Stage STAGE_SUMMIT = {
    .name = "Rainbow's End",
    // A field of waves with no gap in it; then the top of a wave is the way up a cliff.
    .lesson = {
        PIECE_ROWS(
            "                               ooooo                        ",
            "                               o####      oo      oo        ",
            "          oo    oo              ####     o  o    o  o       ",
            "         o  o  o  o             ######                      ",
            "                                ######                      ",
            "    1                   2   ~~~~##########  ~~~~~~          ",
            "########~~~~~~~~~~~~~~######~~~~##########  ~~~~~~  ########",
            "########~~~~~~~~~~~~~~######~~~~##########  ~~~~~~  ########"),
        .signs = {"The ground rolls", "Jump from the crest"},
    },
    // Rolling islands, on the beat.
    .set_pieces[0] = {
        PIECE_ROWS(
            "                    oo     oo                    oo         ",
            "        oo    oo   o  o   o  o    oo     o      o  o        ",
            "       o  o  o  o                o  o                       ",
            "                                                            ",
            "                ~~~~  ~~~~          ~~  ~~  ~~~~            ",
            "########  ~~~~  ~~~~  ~~~~    ~~~~  ~~  ~~  ~~~~    ########",
            "########  ~~~~  ~~~~  ~~~~    ~~~~  ~~  ~~  ~~~~    ########"),
    },
    // Waves and plants by turns.
    .set_pieces[1] = {
        PIECE_ROWS(
            "                                           oo    oo         ",
            "               oo        oo    oo         o  o  o  o        ",
            "              o  o      o  o  o  o  oo                      ",
            "                                   o  o                     ",
            "                                        ~~                  ",
            "                ~~~~                  ~~~~    P             ",
            "######~~~~  P   ~~~~  P     P   ~~~~  ~~~~          ########",
            "######~~~~      ~~~~            ~~~~  ~~~~          ########"),
    },
    // Every obstacle in turn: wave, fling, cloud and plant.
    .set_pieces[2] = {
        PIECE_ROWS(
            "                    oo                                      ",
            "                   o  o                                     ",
            "                                                            ",
            "               ooooo        o                               ",
            "                ====             oo            oo  o        ",
            "               o      ====   o  o  o   oo     o  o          ",
            "      oo                              o  o                  ",
            "     o  o                                                   ",
            "                                            ~~              ",
            "        ~~~~  %%              P         ~~  ~~              ",
            "######  ~~~~  %%                    P   ~~  ~~    %%  ######",
            "######  ~~~~  %%                        ~~  ~~    %%  ######"),
    },
    .bars[0] = {
        PIECE_ROWS(
          // |0          |1          |2          |3          |4
            "                                            oo              ",
            "                                           o  o       oo    ",
            "     oo         oo        oo     o                   o  o   ",
            "    o  o       o  o      o  o                        o      ",
            "                                        ~~~~                ",
            "                  ~~~~                ~~~~~~  ##    ~~      ",
            "##~~~~~~~~######  ~~~~####  ~~~~  ####~~~~~~  ####  ~~  ####",
            "##~~~~~~~~######  ~~~~####  ~~~~  ####~~~~~~  ####  ~~  ####"),
    },
    .bars[1] = {
        PIECE_ROWS(
          // |5          |6          |7          |8          |9
            "                  oo           o                            ",
            "     oo          o  o           o      oo    o     oo    oo ",
            "    o  o         o           o        o  o        o  o      ",
            "                                                            ",
            "                ~~  ~~      ~~                              ",
            "##~~    ~~####  ~~  ~~####  ~~  P ####    ~~  ####    ~~    ",
            "##~~    ~~####  ~~  ~~####  ~~    ####    ~~  ####    ~~    "),
    },
};

// Nothing here can hurt: one last fling, and a rainbow of coins down to the finish.
const Piece PIECE_ENDING = {
    PIECE_ROWS(
        "                  oo    oo    oo                            ",
        "                 o  o  o  o  o  o    oo                     ",
        "             o                      o  o                    ",
        "              oooo                      o                   ",
        "             o====  ====  ====                              ",
        "                                ====     o                  ",
        "             o                                              ",
        "                                          o                 ",
        "                                                            ",
        "    1     ##%%######################__      oooo            ",
        "############%%##############################################",
        "############%%##############################################"),
    .signs = {"One last leap!"},
};
// clang-format on
