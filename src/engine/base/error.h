// Why something failed, in words for the user. Lower layers fill one in; only `app` prints it.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[1024];
    bool bad_usage; // the command line is at fault; set it after the text
} Error;

// Both return false, so that a failing function can end with `return error_set(...)`.
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);

// Starts the text with "FILE:LINE: ", or with "FILE: " if `line` is 0.
__attribute__((format(printf, 4, 5))) bool error_at(Error *error, const char *file, int line,
                                                    const char *format, ...);
