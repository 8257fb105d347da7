#include "app/graphics/graphics.h"

#include "engine/gl/target.h"
#include "engine/platform/png.h"
#include "game/ui/banner.h"

#include <stdlib.h>

static bool build_all_shaders(Graphics *graphics, Error *error) {
    while (programs_catch_up(&graphics->renderer.programs)) {
    }
    const Error *broken = programs_error(&graphics->renderer.programs);
    if (broken) *error = *broken;
    return !broken;
}

bool graphics_open(Graphics *graphics, GlLoader loader, const Options *options, Error *error) {
    *graphics = (Graphics){.live = options->shaders};
    if (!driver_load(loader, error)) return false;
    if (graphics->live && !live_shaders_open(&graphics->shaders, options->shaders, error))
        return false;
    renderer_open(&graphics->renderer, graphics->live ? &graphics->shaders.files : NULL);
    graphics->sprites.models = &graphics->assets.models;
    if (assets_open(&graphics->assets, options, error) &&
        (options->action == ACTION_PLAY || build_all_shaders(graphics, error)))
        return true;
    graphics_close(graphics);
    return false;
}

void graphics_close(Graphics *graphics) {
    renderer_close(&graphics->renderer);
    live_shaders_close(&graphics->shaders);
    assets_close(&graphics->assets);
    sprites_free(&graphics->sprites);
    draw_list_free(&graphics->list);
}

bool graphics_poll(Graphics *graphics) {
    bool changed =
        graphics->live && live_shaders_poll(&graphics->shaders, &graphics->renderer.programs);
    changed |= assets_poll(&graphics->assets);
    if (changed) sprites_forget(&graphics->sprites);
    return changed;
}

bool graphics_watches(const Graphics *graphics) {
    return graphics->live || graphics->assets.watch.count > 0;
}

DrawList *graphics_compose(Graphics *graphics, const FrameInput *frame) {
    if (graphics->assets.file)
        mesh_view_draw(&graphics->list, &graphics->sprites, graphics->turn, frame->width,
                       frame->height);
    else
        scene_draw(&graphics->scene, frame, &graphics->sprites, &graphics->list);
    graphics->list.scene_batches = graphics->list.batch_count;
    return &graphics->list;
}

bool graphics_draw(Graphics *graphics, Error *error) {
    DrawList *list = &graphics->list;
    float top = graphics->shaders.broken ? banner_draw(list, graphics->shaders.error.text, 0) : 0;
    if (graphics->assets.broken) banner_draw(list, graphics->assets.error.text, top);
    return renderer_draw(&graphics->renderer, list, &graphics->sprites, error) &&
           driver_check(error);
}

bool graphics_save(const Graphics *graphics, const char *path, Error *error) {
    int width = (int)graphics->list.frame.width, height = (int)graphics->list.frame.height;
    uint8_t *pixels = target_read(width, height);
    if (!pixels) return error_at(error, path, 0, "out of memory");
    bool saved = driver_check(error) && png_write(path, pixels, width, height, error);
    free(pixels);
    return saved;
}
