// Stage 3: plants shiver before they bite, and a calm one is a springboard.
#include "game/sim/stages.h"

// clang-format off
const Stage STAGE_GARDEN = {
    .name = "Snapping Garden",
    // Plants in narrow gaps catch whoever walks in; then one is the only way across.
    .lesson = {
        PIECE_ROWS(
            "               oo            oo                oo           ",
            "              o  o          o  o              o  o          ",
            "                                          o                 ",
            "                                           o                ",
            "      1             2               3                       ",
            "############P ############P ##############  P   ############",
            "############  ############  ##############      ############"),
        .signs = {"A shivering plant will bite", "Wait until it is calm", "Bounce on its head!"},
    },
    // One plant, then two in a row.
    .set_pieces[0] = {
        PIECE_ROWS(
            "                                                   oo       ",
            "             oo            oo    oo          oo   o  o      ",
            "            o  o          o  o  o  o        o  o            ",
            "                                                            ",
            "                                                            ",
            "                                            ####P ##__      ",
            "########  P   ########  P     P   ########P ####  ##########",
            "########      ########            ########  ####  ##########"),
    },
    // Plants as a ladder up to a terrace.
    .set_pieces[1] = {
        PIECE_ROWS(
            "                     oo      oo                oo           ",
            "                    o  o       o          oo  o  o          ",
            "         o              oooo                                ",
            "                      ######                    ##          ",
            "         o######      ######                    ####        ",
            "          ######  P   ######                P   ######      ",
            "          ######      ######    ######  P       ########    ",
            "########P ######      ######    ######          ############",
            "########  ######      ######    ######          ############"),
    },
    // A long row: wait for a bite to pass, and follow it.
    .set_pieces[2] = {
        PIECE_ROWS(
            "                                       oo                   ",
            "                                      o  o   oo             ",
            "               oo    oo    oo               o  o            ",
            "              o  o  o  o  o  o                     o        ",
            "                                                            ",
            "                                                            ",
            "                                  ##%%    P   ####          ",
            "##########  P     P     P   ########%%        ####P ########",
            "##########                  ########%%        ####  ########"),
    },
    .bars[0] = {
        PIECE_ROWS(
          // |0          |1          |2          |3          |4
            "       oo          oo          oo        oo            oo   ",
            "      o  o        o  o        o  o      o  o          o  o  ",
            "                                                            ",
            "                                                            ",
            "                  ####                                      ",
            "####P ##########P ##########P   ######P ####P ####  P   ####",
            "####  ##########  ##########    ######  ####  ####      ####"),
    },
    .bars[1] = {
        PIECE_ROWS(
          // |5          |6          |7          |8          |9
            "                   oo                                       ",
            "       oo         o  o           o         oo          oo   ",
            "      o  o                 oo   o         o  o        o  o  ",
            "                    ##    o  o                              ",
            "        ##          ##                                      ",
            "        ####    P   ####                                    ",
            "##  P   ######      ######    P   ####  P     ####  P     P ",
            "##      ######      ######        ####        ####          "),
    },
};
// clang-format on
