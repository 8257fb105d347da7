#include "engine/gl/timer.h"

#include <glad/gles2.h>

bool gpu_timer_available(void) {
    GLint bits = 0;
    if (GLAD_GL_EXT_disjoint_timer_query)
        glGetQueryivEXT(GL_TIMESTAMP_EXT, GL_QUERY_COUNTER_BITS_EXT, &bits);
    return bits > 0;
}

// A query among a frame's commands turns off llvmpipe's fast paths, and would slow what it
// measures. The flushes keep each stamp apart from the drawing.
static void stamp(GLuint query) {
    glFlush();
    glQueryCounterEXT(query, GL_TIMESTAMP_EXT);
    glFlush();
}

void gpu_timer_start(GpuTimer *timer) {
    timer->running = timer->started - timer->collected < TIMER_FRAMES && gpu_timer_available();
    if (!timer->running) return;
    if (!timer->stamps[0][0]) glGenQueriesEXT(2 * TIMER_FRAMES, timer->stamps[0]);
    stamp(timer->stamps[timer->started % TIMER_FRAMES][0]);
}

void gpu_timer_stop(GpuTimer *timer) {
    if (timer->running) stamp(timer->stamps[timer->started++ % TIMER_FRAMES][1]);
    timer->running = false;
}

bool gpu_timer_collect(GpuTimer *timer, double *milliseconds) {
    if (timer->collected == timer->started) return false;
    const GLuint *stamps = timer->stamps[timer->collected % TIMER_FRAMES];
    GLuint ready = 0;
    glGetQueryObjectuivEXT(stamps[1], GL_QUERY_RESULT_AVAILABLE_EXT, &ready);
    if (!ready) return false;
    timer->collected++;
    GLuint64 start, stop;
    glGetQueryObjectui64vEXT(stamps[0], GL_QUERY_RESULT_EXT, &start);
    glGetQueryObjectui64vEXT(stamps[1], GL_QUERY_RESULT_EXT, &stop);
    GLint disjoint = 0; // the GPU's clock jumped, as when it changes frequency
    glGetIntegerv(GL_GPU_DISJOINT_EXT, &disjoint);
    *milliseconds = (double)(stop - start) / 1e6;
    return !disjoint && stop >= start;
}

void gpu_timer_free(GpuTimer *timer) {
    if (timer->stamps[0][0]) glDeleteQueriesEXT(2 * TIMER_FRAMES, timer->stamps[0]);
    *timer = (GpuTimer){0};
}
