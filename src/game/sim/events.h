// What happened in one tick. Effects and sound are made from this; the rules know of neither.
#pragma once

#include "game/sim/geometry.h"

#include <stdint.h>

typedef enum {
    EVENT_SPAWN = 1 << 0, // a life began, so the eye did not travel to where it is
    EVENT_JUMP = 1 << 1,
    EVENT_LAND = 1 << 2,
    EVENT_BOUNCE = 1 << 3, // a well-timed landing carried the chain on
    EVENT_CHAIN_BROKEN = 1 << 4,
    EVENT_COIN = 1 << 5,
    EVENT_SINK = 1 << 6,  // on every tick in which purple ground gives way
    EVENT_FLING = 1 << 7, // purple ground threw the eye
    EVENT_PLANT_WARNING = 1 << 8,
    EVENT_PLANT_BITE = 1 << 9, // a nearby plant snapped, whether or not it caught the eye
    EVENT_PLANT_BOUNCE = 1 << 10,
    EVENT_CHECKPOINT = 1 << 11,
    EVENT_STAGE = 1 << 12,
    EVENT_DEATH = 1 << 13,
    EVENT_FINISH = 1 << 14,
    EVENT_RESCUE = 1 << 15, // the no-deaths assist caught a fall; comes with EVENT_FLING
} Event;

typedef struct {
    uint32_t happened; // a set of Event
    float impact;      // of a landing: 0 for a touch, 1 for a full jump's fall
    Point coin;        // where the coin was
    Point plant;       // where the plant's head is
} Events;
