// Preloaded into a headless benchmark, this times the work between the end of each frame and the
// next one's first GL call. That serves for revisions that do not report it themselves. The times
// go to standard error at the end, in milliseconds.
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MAX_FRAMES = 4096 };

typedef void (*Function)(void);
typedef Function Loader(const char *name);
Loader eglGetProcAddress;

static Function real_finish, real_bind_framebuffer, real_bind_vertex_array;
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

static void note_call(void) {
    if (finished_at > 0 && count < MAX_FRAMES) gaps[count++] = milliseconds() - finished_at;
    finished_at = 0;
}

// A frame's drawing starts with one of these two.
static void bind_framebuffer(unsigned target, unsigned name) {
    note_call();
    ((void (*)(unsigned, unsigned))real_bind_framebuffer)(target, name);
}

static void bind_vertex_array(unsigned name) {
    note_call();
    ((void (*)(unsigned))real_bind_vertex_array)(name);
}

Function eglGetProcAddress(const char *name) {
    const struct {
        const char *name;
        Function *real, wrapper;
    } wrapped[] = {{"glFinish", &real_finish, finish},
                   {"glBindFramebuffer", &real_bind_framebuffer, (Function)bind_framebuffer},
                   {"glBindVertexArray", &real_bind_vertex_array, (Function)bind_vertex_array}};
    Function function = (__extension__(Loader *) dlsym(RTLD_NEXT, "eglGetProcAddress"))(name);
    for (size_t i = 0; i < sizeof wrapped / sizeof *wrapped; i++) {
        if (strcmp(name, wrapped[i].name) != 0) continue;
        *wrapped[i].real = function;
        return wrapped[i].wrapper;
    }
    return function;
}

__attribute__((destructor)) static void print_gaps(void) {
    for (int i = 0; i < count; i++)
        fprintf(stderr, "build %.6f\n", gaps[i]);
}
