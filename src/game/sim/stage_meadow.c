// Stage 1: running, jumping and the chain of bounces.
#include "game/sim/stages.h"

// clang-format off
const Stage STAGE_MEADOW = {
    .name = "Morning Meadow",
    // A step that needs a hop, a wall that needs a held jump, and only then a gap.
    .lesson = {
        PIECE_ROWS(
            "                                       ooooo        oo      ",
            "                                      o ####       o  o     ",
            "                              oo        ######              ",
            "                    oooo1   ######__2   ########            ",
            "####################################################  ######",
            "####################################################  ######"),
        .signs = {"Jump!", "Hold to jump higher"},
    },
    // Up a staircase and down again, a bounce to each step.
    .set_pieces[0] = {
        PIECE_ROWS(
            "                            oo      oo                      ",
            "                    oo     o  o    o  o     oo              ",
            "              oo   o  o                    o  o             ",
            "        oo   o  o                                           ",
            "       o  o           ######  ######                        ",
            "                ############  ######  ######                ",
            "          ##################  ######  ######  ######__oooo  ",
            "############################  ######  ######  ##############",
            "############################  ######  ######  ##############"),
    },
    // A gap on every beat. The first two have floors.
    .set_pieces[1] = {
        PIECE_ROWS(
            "          oo    oo      oo      oo      oo      oo          ",
            "         o  o  o  o    o  o    o  o    o  o    o  o         ",
            "                                                            ",
            "                                                            ",
            "      ####  ####  ######  ######  ######  ######            ",
            "########################  ######  ######  ######  ##########",
            "########################  ######  ######  ######  ##########"),
    },
    // Hills, then the first long leaps, both downhill.
    .set_pieces[2] = {
        PIECE_ROWS(
            "                   oo                    oo                 ",
            "                  o  o          oo      o  o      oo        ",
            "                               o  o              o  o       ",
            "            oooo                                            ",
            "          __######     o          ######                    ",
            "      __##########            __########    ######          ",
            "##################    ##################    ######  ########",
            "##################    ##################    ######  ########"),
    },
    .bars[0] = {
        PIECE_ROWS(
          // |0          |1          |2          |3          |4
            "                                          oo         oo     ",
            "                  oo        oo           o  o       o  o    ",
            "                 o  o      o  o                             ",
            "     oo                                                     ",
            "    ____          ####__                __  ##__  ##        ",
            "############################  ############  ########    ####",
            "############################  ############  ########    ####"),
    },
    .bars[1] = {
        PIECE_ROWS(
          // |5          |6          |7          |8          |9
            "                              oo                            ",
            "  oo             oo          o  o      oo    o     oo    oo ",
            " o  o           o  o                  o  o        o  o      ",
            "      oo                     o  ##                          ",
            "    ####            ##      ##  ####                        ",
            "##  ####  ######    ######  ##  ######    ##  ####    ##    ",
            "##  ####  ######    ######  ##  ######    ##  ####    ##    "),
    },
};

// Level ground, with arcs spaced as a growing chain would fly them.
const Piece PIECE_BOUNCE_LESSON = {
    PIECE_ROWS(
        "        oo   oo    oo    oo     oo    oo     oo     oo      ",
        "       o  o o  o  o  o  o  o   o  o  o  o   o  o   o  o     ",
        "                                                            ",
        "    1                         2                             ",
        "############################################################",
        "############################################################"),
    .signs = {"Jump again just as you land", "Bounces multiply coins"},
};
// clang-format on
