#include "engine/platform/signals.h"

#include "engine/platform/os.h"

#include <signal.h>

// A handler has no other way to leave word.
static volatile sig_atomic_t quit_requested;

static void request_quit(int number) {
    (void)number;
    quit_requested = 1;
}

void signals_catch(void) {
    os_catch_quit(request_quit);
}

bool signals_quit_requested(void) {
    return quit_requested;
}
