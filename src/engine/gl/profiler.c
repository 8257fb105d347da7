#include "engine/gl/profiler.h"

#include "engine/gl/driver.h"
#include "engine/platform/clock.h"

#include <glad/gles2.h>
#include <math.h>

// The best of a few tries leaves out the ones that another process got in the way of.
enum { TRIES = 3, MIN_TRIES = 2, LONG_ENOUGH_MS = 30 };

// Some of the quads that a pass draws with one shape, counted in records across its calls. A
// record covers no pixel twice.
typedef struct {
    Renderer *renderer;
    const Pass *pass;
    const Shape *shape;
    int first, end;
} Quads;

static bool draw_quads(Quads quads, DebugView view, Error *error) {
    const Plan *plan = &quads.renderer->plan;
    const ShapeProgram *program = programs_get(&quads.renderer->programs, quads.shape, error);
    int before = 0;
    for (size_t i = 0; program && i < plan->calls.count; i++) {
        DrawCall call = plan->calls.items[i];
        if (call.batch.shape != quads.shape) continue;
        int first = quads.first > before ? quads.first - before : 0;
        int end = quads.end - before < call.batch.count ? quads.end - before : call.batch.count;
        before += call.batch.count;
        call.batch.offset += (size_t)first * program->layout.record_size;
        call.batch.count = end - first;
        if (end > first && !renderer_draw_call(quads.renderer, quads.pass, &call, view, error))
            return false;
    }
    return program;
}

static bool bind(Target *target, TargetOptions options, Error *error) {
    if (!target_resize(target, options, error)) return false;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, options.width, options.height);
    return true;
}

static bool time_quads(Quads quads, bool has_depth, double *best, Error *error) {
    *best = INFINITY;
    double spent = 0;
    for (int try = 0; try < TRIES && (try < MIN_TRIES || spent < LONG_ENOUGH_MS); try++) {
        glDepthMask(GL_TRUE);
        if (has_depth) glClear(GL_DEPTH_BUFFER_BIT);
        driver_finish();
        double start = clock_seconds();
        if (!draw_quads(quads, DEBUG_NONE, error)) return false;
        driver_finish();
        double milliseconds = (clock_seconds() - start) * 1000;
        *best = fmin(*best, milliseconds);
        spent += milliseconds;
    }
    return true;
}

// ES 3.0 has no query that counts samples, so each quad adds 1 to the red of the pixels it covers.
// If a pixel fills up, the two halves of the quads are counted apart.
static bool count_pixels(Quads quads, TargetOptions size, uint8_t *rgba, double *count,
                         Error *error) {
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendColor(5 / 255.0f, 0, 0, 0); // the overdraw view's red is a fifth
    glBlendFunc(GL_CONSTANT_COLOR, GL_ONE);
    bool drawn = draw_quads(quads, DEBUG_OVERDRAW, error);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (!drawn) return false;
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    uint64_t sum = 0;
    unsigned carries = 0;
    for (size_t i = 0; i < (size_t)size.width * (size_t)size.height; i++) {
        sum += rgba[4 * i];
        carries |= rgba[4 * i] + 1u;
    }
    if (carries <= UINT8_MAX || quads.end - quads.first < UINT8_MAX) {
        *count += (double)sum;
        return true;
    }
    Quads earlier = quads, later = quads;
    earlier.end = later.first = (quads.first + quads.end) / 2;
    return count_pixels(earlier, size, rgba, count, error) &&
           count_pixels(later, size, rgba, count, error);
}

static bool add_pixels(Profiler *profiler, Quads quads, ShapeCost *cost, Error *error) {
    const DrawList *list = quads.pass->list;
    double area = (double)list->width * list->height, count = 0;
    double scale =
        profiler->max_counted_pixels ? fmin(sqrt(profiler->max_counted_pixels / area), 1) : 1;
    TargetOptions size = {(int)ceil(list->width * scale), (int)ceil(list->height * scale)};
    uint8_t *rgba = malloc((size_t)size.width * (size_t)size.height * 4);
    if (!rgba) return error_set(error, "out of memory");
    bool counted =
        bind(&profiler->counter, size, error) && count_pixels(quads, size, rgba, &count, error);
    free(rgba);
    cost->pixels += count * area / size.width / size.height;
    return counted;
}

// NULL if memory ran out.
static ShapeCost *cost_of(Profiler *profiler, const Pass *pass, const Shape *shape) {
    ShapeCost fresh = {pass->name ? pass->name : "", shape_name(shape)};
    for (size_t i = 0; i < profiler->shapes.count; i++) {
        ShapeCost *cost = &profiler->shapes.items[i];
        if (strcmp(cost->pass, fresh.pass) == 0 && strcmp(cost->file, fresh.file) == 0) return cost;
    }
    if (!array_push(&profiler->shapes, fresh)) return NULL;
    return &profiler->shapes.items[profiler->shapes.count - 1];
}

// All of the quads of a call's shape, or none if an earlier call has the same shape.
static Quads quads_from(Renderer *renderer, const Pass *pass, size_t call) {
    const DrawCall *calls = renderer->plan.calls.items;
    Quads quads = {renderer, pass, calls[call].batch.shape};
    for (size_t i = 0; i < renderer->plan.calls.count; i++) {
        if (calls[i].batch.shape != quads.shape) continue;
        if (i < call) break;
        quads.end += calls[i].batch.count;
    }
    return quads;
}

// Waiting for the driver takes some time however little is drawn, and that is no shape's.
static bool profile_shapes(Profiler *profiler, Renderer *renderer, const Pass *pass, Error *error) {
    bool depth = pass->target && pass->target->options.depth;
    TargetOptions size = {(int)pass->list->width, (int)pass->list->height, depth};
    Target *canvas = &profiler->canvases[depth];
    Quads one = {renderer, pass, renderer->plan.calls.items->batch.shape, 0, 1};
    double wait, milliseconds;
    if (!bind(canvas, size, error)) return false;
    glViewport(0, 0, 1, 1);
    if (!time_quads(one, depth, &wait, error)) return false;
    for (size_t i = 0; i < renderer->plan.calls.count; i++) {
        Quads quads = quads_from(renderer, pass, i);
        if (quads.end == 0) continue;
        ShapeCost *cost = cost_of(profiler, pass, quads.shape);
        if (!cost) return error_set(error, "out of memory");
        if (!bind(canvas, size, error) || !time_quads(quads, depth, &milliseconds, error) ||
            !add_pixels(profiler, quads, cost, error))
            return false;
        cost->milliseconds += fmax(milliseconds - wait, 0);
    }
    return true;
}

static bool profile_pass(void *context, Renderer *renderer, const Pass *pass, Error *error) {
    Profiler *profiler = context;
    const Plan *plan = &renderer->plan;
    for (size_t i = 0; i < plan->batches.count; i++) {
        ShapeCost *cost = cost_of(profiler, pass, pass->list->batches.items[i].shape);
        if (!cost) return error_set(error, "out of memory");
        cost->milliseconds += plan->batches.items[i].seconds * 1000;
    }
    DrawCounts counts = renderer->counts;
    bool done = plan->calls.count == 0 || profile_shapes(profiler, renderer, pass, error);
    renderer->counts = counts;
    glBindFramebuffer(GL_FRAMEBUFFER, pass->target ? pass->target->framebuffer : 0);
    return done;
}

void profiler_begin_frame(Profiler *profiler, Renderer *renderer) {
    renderer->after_pass = profile_pass;
    renderer->after_pass_context = profiler;
    renderer->plan.clock = clock_thread_seconds;
}

void profiler_end_frame(Profiler *profiler, Renderer *renderer) {
    renderer->after_pass = NULL;
    renderer->plan.clock = NULL;
    profiler->frames++;
}

static int dearest_first(const void *a, const void *b) {
    const ShapeCost *left = a, *right = b;
    return (left->milliseconds < right->milliseconds) - (left->milliseconds > right->milliseconds);
}

void profiler_sort(Profiler *profiler) {
    if (profiler->shapes.count)
        qsort(profiler->shapes.items, profiler->shapes.count, sizeof(ShapeCost), dearest_first);
}

ShapeCost profiler_total(const Profiler *profiler) {
    ShapeCost total = {0};
    for (size_t i = 0; i < profiler->shapes.count; i++) {
        total.milliseconds += profiler->shapes.items[i].milliseconds;
        total.pixels += profiler->shapes.items[i].pixels;
    }
    return total;
}

void profiler_free(Profiler *profiler) {
    target_close(&profiler->canvases[0]);
    target_close(&profiler->canvases[1]);
    target_close(&profiler->counter);
    array_free(&profiler->shapes);
    profiler->frames = 0;
}
