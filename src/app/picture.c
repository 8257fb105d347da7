#include "app/picture.h"

#include "gl/target.h"
#include "platform/png.h"
#include "scene/banner.h"

#include <stdlib.h>

static bool build_all_shaders(Picture *picture, Problem *problem) {
    while (programs_catch_up(&picture->renderer.programs)) {
    }
    const Problem *broken = programs_problem(&picture->renderer.programs);
    if (broken) *problem = *broken;
    return !broken;
}

bool picture_open(Picture *picture, GlLoader loader, const Options *options, Problem *problem) {
    *picture = (Picture){.live = options->shaders};
    if (!driver_load(loader, problem)) return false;
    if (picture->live && !live_shaders_open(&picture->shaders, options->shaders, problem))
        return false;
    renderer_open(&picture->renderer, picture->live ? &picture->shaders.files : NULL);
    if (options->action == ACTION_PLAY || build_all_shaders(picture, problem)) return true;
    picture_close(picture);
    return false;
}

void picture_close(Picture *picture) {
    renderer_close(&picture->renderer);
    live_shaders_close(&picture->shaders);
    draw_list_free(&picture->list);
}

bool picture_poll(Picture *picture) {
    return picture->live && live_shaders_poll(&picture->shaders, &picture->renderer.programs);
}

bool picture_watches(const Picture *picture) {
    return picture->live;
}

DrawList *picture_compose(Picture *picture, const Shot *shot) {
    scene_draw(&picture->scene, shot, &picture->list);
    picture->renderer.debug_batches = picture->list.batch_count;
    return &picture->list;
}

bool picture_draw(Picture *picture, Problem *problem) {
    DrawList *list = &picture->list;
    if (picture->shaders.broken) banner_draw(list, picture->shaders.problem.text, 0);
    return renderer_draw(&picture->renderer, list, problem) && driver_check(problem);
}

bool picture_save(const Picture *picture, const char *path, Problem *problem) {
    int width = (int)picture->list.frame.width, height = (int)picture->list.frame.height;
    uint8_t *pixels = target_read(width, height);
    if (!pixels) return problem_at(problem, path, 0, "out of memory");
    bool saved = driver_check(problem) && png_write(path, pixels, width, height, problem);
    free(pixels);
    return saved;
}
