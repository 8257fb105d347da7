#include "engine/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Messages quote users' files, whose control characters must not reach a terminal.
static void append(Error *error, const char *format, va_list arguments) {
    size_t used = strlen(error->text);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    for (char *c = error->text; *c; c++)
        if (((unsigned char)*c < ' ' && *c != '\n') || *c == 0x7f) *c = *c == '\t' ? ' ' : '?';
}

bool error_set(Error *error, const char *format, ...) {
    error->text[0] = '\0';
    error->bad_usage = false;
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...) {
    if (line > 0)
        error_set(error, "%s:%d: ", file, line);
    else
        error_set(error, "%s: ", file);
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
    return false;
}
