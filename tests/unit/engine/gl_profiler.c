// The profile's pixels and the renderer's counts, against what is known to have been drawn.
#include "engine/gl/profiler.h"

#include "engine/gl/driver.h"
#include "engine/platform/headless.h"
#include "unit.h"

#include <glad/gles2.h>

enum { WIDTH = 200, HEIGHT = 100 };

static Headless context;
static Renderer *renderer;
static Target target;
static DrawList list;

static int open_all(void **state) {
    (void)state;
    Error error;
    if (!headless_open(&context, &error) || !driver_load(headless_gl_function, &error)) return 1;
    renderer = renderer_create((RendererOptions){0}, &error);
    return !renderer || !target_resize(&target, (TargetOptions){WIDTH, HEIGHT}, &error);
}

static int close_all(void **state) {
    (void)state;
    draw_list_free(&list);
    target_close(&target);
    renderer_destroy(renderer);
    headless_close(&context);
    return 0;
}

static void draw(void) {
    Error error;
    assert_true(renderer_draw(renderer, (Pass){&list, &target, .name = "test"}, &error));
    assert_true(driver_check(&error));
}

// Fills in two calls, with a circle between them. 700 layers are more than a pixel can count.
static void compose(void) {
    draw_list_begin(&list, WIDTH, HEIGHT);
    list.background = color_hex(0x102030);
    for (int i = 0; i < 700; i++) {
        draw_fill(&list, (Rect){10, 10, 30, 20}, color_hex(0xff0000));
        if (i == 300) draw_circle(&list, (Circle){{{100, 50}}, 19.5f, color_hex(0x00ff00)});
    }
    draw_fill(&list, (Rect){150, 90, 900, 900}, color_hex(0x0000ff));
}

static double pixels_of(const Profiler *profiler, const Shape *shape) {
    for (size_t i = 0; i < profiler->shapes.count; i++)
        if (strcmp(profiler->shapes.items[i].file, shape_name(shape)) == 0)
            return profiler->shapes.items[i].pixels;
    return -1;
}

TEST(it_counts_each_shapes_pixels_and_leaves_the_picture_alone) {
    compose();
    draw();
    uint8_t *plain = target_read(WIDTH, HEIGHT);
    Profiler profiler = {0};
    profiler_begin_frame(&profiler, renderer);
    draw();
    profiler_end_frame(&profiler, renderer);
    uint8_t *profiled = target_read(WIDTH, HEIGHT);
    assert_memory_equal(plain, profiled, (size_t)3 * WIDTH * HEIGHT);
    assert_int_equal(pixels_of(&profiler, &FILL_SHAPE), 700 * 20 * 10 + 50 * 10);
    assert_int_equal(pixels_of(&profiler, &CIRCLE_SHAPE), 40 * 40);
    assert_true(profiler_total(&profiler).milliseconds > 0);
    profiler_free(&profiler);
    free(plain);
    free(profiled);
}

static DrawCounts given;
static PFNGLDRAWELEMENTSINSTANCEDPROC real_draw;
static PFNGLBUFFERDATAPROC real_data;
static PFNGLBUFFERSUBDATAPROC real_sub_data;

static void GLAD_API_PTR count_draw(GLenum mode, GLsizei count, GLenum type, const void *indices,
                                    GLsizei instances) {
    given.draw_calls++;
    given.instances += instances;
    real_draw(mode, count, type, indices, instances);
}

static void GLAD_API_PTR count_data(GLenum buffer, GLsizeiptr size, const void *data, GLenum use) {
    if (data) given.upload_bytes += (size_t)size;
    real_data(buffer, size, data, use);
}

static void GLAD_API_PTR count_sub_data(GLenum buffer, GLintptr offset, GLsizeiptr size,
                                        const void *data) {
    given.upload_bytes += (size_t)size;
    real_sub_data(buffer, offset, size, data);
}

TEST(the_counts_are_what_gl_was_given) {
    real_draw = glDrawElementsInstanced, glDrawElementsInstanced = count_draw;
    real_data = glBufferData, glBufferData = count_data;
    real_sub_data = glBufferSubData, glBufferSubData = count_sub_data;
    compose();
    renderer->counts = (DrawCounts){0};
    draw();
    assert_int_equal(renderer->counts.draw_calls, given.draw_calls);
    assert_int_equal(renderer->counts.instances, given.instances);
    assert_int_equal(renderer->counts.upload_bytes, given.upload_bytes);
    assert_int_equal(renderer->counts.quads, 702);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_counts_each_shapes_pixels_and_leaves_the_picture_alone),
        cmocka_unit_test(the_counts_are_what_gl_was_given),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
