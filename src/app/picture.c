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
    picture->sprites.models = &picture->assets.models;
    if (assets_open(&picture->assets, options, problem) &&
        (options->action == ACTION_PLAY || build_all_shaders(picture, problem)))
        return true;
    picture_close(picture);
    return false;
}

void picture_close(Picture *picture) {
    renderer_close(&picture->renderer);
    live_shaders_close(&picture->shaders);
    assets_close(&picture->assets);
    sprites_free(&picture->sprites);
    draw_list_free(&picture->list);
}

bool picture_poll(Picture *picture) {
    bool changed =
        picture->live && live_shaders_poll(&picture->shaders, &picture->renderer.programs);
    changed |= assets_poll(&picture->assets);
    if (changed) sprites_forget(&picture->sprites);
    return changed;
}

bool picture_watches(const Picture *picture) {
    return picture->live || picture->assets.watch.count > 0;
}

DrawList *picture_compose(Picture *picture, const Shot *shot) {
    if (picture->assets.file)
        mesh_view_draw(&picture->list, &picture->sprites, picture->turn, shot->width, shot->height);
    else
        scene_draw(&picture->scene, shot, &picture->sprites, &picture->list);
    picture->list.scene_batches = picture->list.batch_count;
    return &picture->list;
}

bool picture_draw(Picture *picture, Problem *problem) {
    DrawList *list = &picture->list;
    float top = picture->shaders.broken ? banner_draw(list, picture->shaders.problem.text, 0) : 0;
    if (picture->assets.broken) banner_draw(list, picture->assets.problem.text, top);
    return renderer_draw(&picture->renderer, list, &picture->sprites, problem) &&
           driver_check(problem);
}

bool picture_save(const Picture *picture, const char *path, Problem *problem) {
    int width = (int)picture->list.frame.width, height = (int)picture->list.frame.height;
    uint8_t *pixels = target_read(width, height);
    if (!pixels) return problem_at(problem, path, 0, "out of memory");
    bool saved = driver_check(problem) && png_write(path, pixels, width, height, problem);
    free(pixels);
    return saved;
}
