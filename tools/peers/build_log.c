// Preloaded into a headless benchmark, this times the work between the end of each frame and the
// next one's glViewport. That serves for revisions that do not report it themselves. The times
// go to standard error at the end, in milliseconds.
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MAX_FRAMES = 4096 };

typedef void (*Function)(void);
typedef Function Loader(const char *name);
Loader eglGetProcAddress;

static Function real_finish, real_viewport;
static double finished_at, gaps[MAX_FRAMES];
static int count;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void finish(void) {
    real_finish();
    finished_at = milliseconds();
}

static void viewport(int x, int y, int width, int height) {
    if (finished_at > 0 && count < MAX_FRAMES) gaps[count++] = milliseconds() - finished_at;
    finished_at = 0;
    ((void (*)(int, int, int, int))real_viewport)(x, y, width, height);
}

Function eglGetProcAddress(const char *name) {
    Function function = (__extension__(Loader *) dlsym(RTLD_NEXT, "eglGetProcAddress"))(name);
    if (strcmp(name, "glFinish") == 0) {
        real_finish = function;
        return finish;
    }
    if (strcmp(name, "glViewport") != 0) return function;
    real_viewport = function;
    return (Function)viewport;
}

__attribute__((destructor)) static void print_gaps(void) {
    for (int i = 0; i < count; i++)
        fprintf(stderr, "build %.6f\n", gaps[i]);
}
