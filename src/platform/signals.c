#include "platform/signals.h"

#include <signal.h>
#include <stddef.h>

// A handler has no other way to leave word.
static volatile sig_atomic_t quit_requested;

static void request_quit(int number) {
    (void)number;
    quit_requested = 1;
}

void signals_catch(void) {
    struct sigaction action = {.sa_handler = request_quit, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGXFSZ, SIG_IGN); // so that passing a file size limit is an ordinary failed write
}

bool signals_quit_requested(void) {
    return quit_requested;
}
