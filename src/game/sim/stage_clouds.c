// Stage 4: clouds carry you from above. The high road is richer, and a fall from it is often safe.
#include "game/sim/stages.h"

// clang-format off
const Stage STAGE_CLOUDS = {
    .name = "Cloud Road",
    // Clouds over safe ground first, and then a bridge of them.
    .lesson = {
        PIECE_ROWS(
            "                            oo                              ",
            "                           o  o                             ",
            "                                                            ",
            "                      oooooo                                ",
            "                      ======  ====                          ",
            "                oooo                oo                      ",
            "                ====                ==                      ",
            "          oooo                                              ",
            "          ====                          oooo  oooo          ",
            "      1                         2       ====  ====          ",
            "########################################            ########",
            "########################################            ########"),
        .signs = {"Clouds hold you up", "Even with nothing below"},
    },
    // Two roads: plants below, coins above.
    .set_pieces[0] = {
        PIECE_ROWS(
            "                    oo    oo     oo     oo                  ",
            "                   o  o  o  o   o  o   o  o     o           ",
            "                                                 o          ",
            "                                          oooo    o         ",
            "                ====  ====  ====    ====  ====              ",
            "                                                   o        ",
            "            ==                                              ",
            "                                                            ",
            "      ====                                                  ",
            "                                                            ",
            "##############P ####  ####  P   ####    ####P ##    ########",
            "##############  ####  ####      ####    ####  ##    ########"),
    },
    // A fling to the top of the sky, and a long stair down with nothing under it.
    .set_pieces[1] = {
        PIECE_ROWS(
            "                oo     oo                                   ",
            "               o  o   o  o                                  ",
            "                              oo     oo                     ",
            "          oooooo             o  o   o  o                    ",
            "        ========  ====                      oo     oo       ",
            "         o                                 o  o   o  o      ",
            "                          ====  ====                        ",
            "         o                                                  ",
            "                                        ====  ====          ",
            "      ##%%                                                  ",
            "########%%                                            ######",
            "########%%                                            ######"),
    },
    // Small clouds at varying heights.
    .set_pieces[2] = {
        PIECE_ROWS(
            "                                             o              ",
            "                       o                      o             ",
            "                        o               oooo                ",
            "                    oo                  ====                ",
            "                    ==              oo                      ",
            "                oo                  ==                      ",
            "                ==              oo              oo          ",
            "          oooo                  ==              ==          ",
            "          ====            ####                              ",
            "########                  ####                      ########",
            "########                  ####                      ########"),
    },
    .bars[0] = {
        PIECE_ROWS(
          // |0          |1          |2          |3          |4
            "                              oooo                      oo  ",
            "    oooo                      ====                      ==  ",
            "    ====                                                    ",
            "                oooo      ==            oooo      ====      ",
            "                ====                    ====                ",
            "################    ########  ########        ####        ##",
            "################    ########  ########        ####        ##"),
    },
    .bars[1] = {
        PIECE_ROWS(
          // |5          |6          |7          |8          |9
            "                    oo                                      ",
            "       oo           ##                     o                ",
            "      o  o        ==##     oo               o      oo       ",
            "              oooo  ##    o  o          oo        o  o      ",
            "    oo        ====  ##        oo        ==            oo    ",
            "    ==              ####      ==                      ==    ",
            "##        ####      ######        ####      P ####          ",
            "##        ####      ######        ####        ####          "),
    },
};
// clang-format on
