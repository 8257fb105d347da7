// Stage 2: purple ground sinks, and flings you higher the longer you dare to stay.
#include "game/sim/stages.h"

// clang-format off
const Stage STAGE_MARSH = {
    .name = "Sinking Marsh",
    // The wall stops you on the purple block, and almost any jump from it clears the wall.
    .lesson = {
        PIECE_ROWS(
            "                                 o                          ",
            "                                 o           o              ",
            "                                              oooo          ",
            "               ooooo             o           o####          ",
            "                ####                          ####          ",
            "               o####                          ######        ",
            "                ######                        ######        ",
            "        1       ########  2                   ########      ",
            "      __######%%################%%##########%%##########    ",
            "##############%%################%%##########%%##############",
            "##############%%################%%##########%%##############"),
        .signs = {"Sink, then jump!", "Sink deeper, fly higher"},
    },
    // Three towers, with coins above each for those who stay longest.
    .set_pieces[0] = {
        PIECE_ROWS(
            "                        oo                                  ",
            "          oo           o  o            oo                   ",
            "         o  o                         o  o                  ",
            "                       o             o        oo            ",
            "         o              ####                 o  o           ",
            "          ####          ####            ####                ",
            "          ####          ####            ####                ",
            "          ####          ####            ######              ",
            "          ####          ####            ######              ",
            "      ##%%####  ######%%####  ######%%  ######  ####__      ",
            "########%%####  ######%%####  ######%%  ######  ############",
            "########%%####  ######%%####  ######%%  ######  ############"),
    },
    // Purple stepping stones: bounce straight across, or stop on one for the coins above it.
    .set_pieces[1] = {
        PIECE_ROWS(
            "                   o         o         o                    ",
            "                             o         o                    ",
            "                   o                                        ",
            "                             o         o         o          ",
            "                                              oo            ",
            "        oo    oo                             o  o           ",
            "       o  o  o  o                                           ",
            "                                                            ",
            "                ##%%  ####  %%  ####  %%  ####              ",
            "########  %%##  ##%%  ####  %%  ####  %%  ####  %%##########",
            "########  %%##  ##%%  ####  %%  ####  %%  ####  %%##########"),
    },
    // Flings for distance, ever longer.
    .set_pieces[2] = {
        PIECE_ROWS(
            "                         oo               oo                ",
            "           oo           o  o             o  o               ",
            "          o  o                          o                   ",
            "                                             o              ",
            "                                                            ",
            "                            ####                            ",
            "                            ######                          ",
            "      ##%%    ########%%    ##########%%                    ",
            "########%%    ########%%    ##########%%          __########",
            "########%%    ########%%    ##########%%      ##############"),
    },
    .bars[0] = {
        PIECE_ROWS(
          // |0          |1          |2          |3          |4
            "                 o               o                   o      ",
            "                 o               o       o                  ",
            "     o                                    oo         o      ",
            "     o           o                       o##                ",
            "                            oo            ##                ",
            "     o                     o  o           ####              ",
            "                                          ####       o      ",
            "              ##%%####        ##%%##  ##%%######    %%      ",
            "####%%##########%%##########  ##%%######%%########  %%  ####",
            "####%%##########%%##########  ##%%######%%########  %%  ####"),
    },
    .bars[1] = {
        PIECE_ROWS(
          // |5          |6          |7          |8          |9
            "       oo                      oo                     oo    ",
            "     o   o       oo           o                      o  o   ",
            "                o  o                       o        o       ",
            "      ##                        ##                       o  ",
            "      ##                        ##     oo                   ",
            "      ##            ##          ##    o  o                  ",
            "      ##            ##          ##                          ",
            "  ##%%##  ##  %%    ####    %%  ####              %%        ",
            "####%%##  ####%%    ######  %%  ######    %%  ####%%      ##",
            "####%%##  ####%%    ######  %%  ######    %%  ####%%      ##"),
    },
};
// clang-format on
