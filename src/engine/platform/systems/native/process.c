// What a process of its own may do, and a page in a browser may not.
#include "engine/platform/clock.h"
#include "engine/platform/os.h"

#include <errno.h>
#include <string.h>
#include <time.h>

bool os_in_browser(void) {
    return false;
}

const char *os_renderer_name(void) {
    return NULL;
}

const char *os_error_text(void) {
    return strerror(errno);
}

bool os_remove(const char *path) {
    return remove(path) == 0;
}

int os_repeat(OsFrame *frame, void *context) {
    int status;
    do
        status = frame(context);
    while (status == OS_GO_ON);
    return status;
}

bool os_allows_sound(void) {
    return true;
}

void clock_sleep(double seconds) {
    if (seconds <= 0) return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}
