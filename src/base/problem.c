#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Messages quote users' files, whose control characters must not reach a terminal.
static void append(Problem *problem, const char *format, va_list arguments) {
    size_t used = strlen(problem->text);
    vsnprintf(problem->text + used, sizeof problem->text - used, format, arguments);
    for (char *c = problem->text; *c; c++)
        if (((unsigned char)*c < ' ' && *c != '\n') || *c == 0x7f) *c = *c == '\t' ? ' ' : '?';
}

bool problem_set(Problem *problem, const char *format, ...) {
    problem->text[0] = '\0';
    va_list arguments;
    va_start(arguments, format);
    append(problem, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_at(Problem *problem, const char *file, int line, const char *format, ...) {
    if (line > 0)
        problem_set(problem, "%s:%d: ", file, line);
    else
        problem_set(problem, "%s: ", file);
    va_list arguments;
    va_start(arguments, format);
    append(problem, format, arguments);
    va_end(arguments);
    return false;
}
