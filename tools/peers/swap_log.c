// Preloaded into a GLFW program, this writes the time of each finished frame to standard error.
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

typedef void Swap(void *window);
Swap glfwSwapBuffers;

void glfwSwapBuffers(void *window) {
    (__extension__(Swap *) dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    fprintf(stderr, "frame %.6f\n", (double)now.tv_sec + (double)now.tv_nsec / 1e9);
}
