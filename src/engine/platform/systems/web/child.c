// A page can start no programs.
#include "engine/platform/child.h"

#include <errno.h>
#include <stdlib.h>

bool child_start(Child *child, const char *const *arguments) {
    (void)child, (void)arguments;
    errno = ENOSYS;
    return false;
}

int child_finish(Child *child) {
    (void)child;
    return EXIT_FAILURE;
}

void child_kill(Child *child) {
    (void)child;
}
