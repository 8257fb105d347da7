// peer_clear WIDTH HEIGHT FRAMES: the mean time in milliseconds to clear a frame and wait for it,
// which is the least that any frame can take on this driver.
#include "engine/gl/driver.h"
#include "engine/gl/target.h"
#include "engine/platform/clock.h"
#include "engine/platform/headless.h"

#include <glad/gles2.h>
#include <stdio.h>
#include <stdlib.h>

static double time_clears(int frames) {
    double start = clock_seconds();
    for (int frame = 0; frame < frames; frame++) {
        glClearColor(0.8f, 0.9f, (float)(frame % 2), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        driver_finish();
    }
    return (clock_seconds() - start) * 1000 / frames;
}

int main(int argc, char **argv) {
    Error error = {"usage: peer_clear WIDTH HEIGHT FRAMES"};
    Headless context;
    Target target = {0};
    if (argc != 4 || !headless_open(&context, &error) ||
        !driver_load(headless_gl_function, &error) ||
        !target_resize(&target, (TargetOptions){atoi(argv[1]), atoi(argv[2])}, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    time_clears(3);
    printf("%.5f\n", time_clears(atoi(argv[3])));
    target_close(&target);
    headless_close(&context);
    return 0;
}
