// Messages for the player, shown one at a time over the picture. A zeroed Notices shows none.
#pragma once

#include "engine/base/error.h"

typedef struct {
    char text[200]; // empty if there is nothing to show
    bool is_error;
    bool error_unseen; // it came in this frame, so other news must not take its place
    double until;      // by clock_seconds
    Error last_error;  // so that one that keeps happening is printed once
} Notices;

__attribute__((format(printf, 2, 3))) void notices_show(Notices *notices, const char *format, ...);

// Shows the error for longer, and prints all of it to standard error.
void notices_error(Notices *notices, const Error *error);

// Call once a frame. True if a message has just had its time, so that the picture needs drawing
// again.
bool notices_expire(Notices *notices, double now);
