// Another program, started from a list of arguments and never through a shell. It shares this
// process's standard error. A zeroed Child is not running. Failures leave their cause in errno.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *input;  // its standard input; a write fails once it has gone
    int id;       // on Unix
    void *handle; // on Windows
} Child;

enum { CHILD_RUNNING = -1 };

// `arguments` ends with NULL. The first is looked for on the PATH, and gives ENOENT if it is
// missing.
bool child_start(Child *child, const char *const *arguments);

// Closes its input, and gives CHILD_RUNNING or else its exit status, after which it is not running.
int child_finish(Child *child);

// Ends it at once, if it is running.
void child_kill(Child *child);
