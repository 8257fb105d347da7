#include "app/graphics/graphics.h"

#include "app/graphics/themes.h"
#include "engine/gl/sprite_pass.h"
#include "engine/platform/os.h"
#include "game/ui/banner.h"
#include "game/view/shaders.h"

#include <stdio.h>

// With nobody watching, a broken shader is a failure, and a warning is printed once.
static bool check_shaders(Graphics *graphics, Error *error) {
    Programs *programs = &graphics->renderer->programs;
    ReloadEvent event = reloader_check(&graphics->reloader, programs);
    if (programs_error(programs)) return error_set(error, "%s", programs_error(programs)->text);
    if (event == RELOAD_TROUBLE) fprintf(stderr, "%s\n", graphics->reloader.trouble.text);
    return true;
}

static void follow_shaders(Graphics *graphics) {
    screen_effects_find(&graphics->effects, &graphics->renderer->programs);
    sprites_forget(&graphics->sprites);
}

bool graphics_set_theme(Graphics *graphics, const char *name, Error *error) {
    if (!graphics->renderer || strcmp(name, graphics->theme.text) == 0) return true;
    Programs *programs = &graphics->renderer->programs;
    ShaderTheme theme;
    bool found = themes_find(name, &theme, error);
    error->bad_usage = !found;
    graphics->theme = theme_name(name);
    shader_folder_set_theme(&programs->folder, &theme);
    reloader_restart(&graphics->reloader, programs);
    follow_shaders(graphics);
    return found;
}

bool graphics_open(Graphics *graphics, GlLoader loader, const Options *options, Error *error) {
    *graphics =
        (Graphics){.interactive = options->action == ACTION_PLAY, .no_hud = options->no_hud};
    if (!driver_load(loader, error)) return false;
    graphics->renderer =
        renderer_create((RendererOptions){game_shaders(options->shaders), options->uncut}, error);
    graphics->sprites.models = &graphics->assets.models;
    if (graphics->renderer && assets_open(&graphics->assets, options, error) &&
        graphics_set_theme(graphics, options->theme ? options->theme : DEFAULT_THEME, error) &&
        (graphics->interactive || check_shaders(graphics, error)))
        return true;
    graphics_close(graphics);
    return false;
}

void graphics_close(Graphics *graphics) {
    renderer_destroy(graphics->renderer);
    graphics->renderer = NULL;
    target_close(&graphics->atlas);
    screen_effects_close(&graphics->effects);
    assets_close(&graphics->assets);
    sprites_free(&graphics->sprites);
    draw_list_free(&graphics->list);
    draw_list_free(&graphics->overlay);
}

bool graphics_poll(Graphics *graphics) {
    if (!graphics->renderer) return false; // its context was lost
    Programs *programs = &graphics->renderer->programs;
    ReloadEvent event = reloader_poll(&graphics->reloader, programs);
    if (event == RELOAD_TROUBLE) fprintf(stderr, "%s\n", graphics->reloader.trouble.text);
    if (event != RELOAD_NOTHING && graphics->reloader.reloaded)
        fprintf(stderr, "%s: reloaded %s\n", shader_folder_on_disk(&programs->folder, 0),
                graphics->reloader.summary);
    if (event != RELOAD_NOTHING && event != RELOAD_CHANGED) os_release_memory(); // the compiler's
    bool changed = assets_poll(&graphics->assets) || event == RELOAD_CHANGED;
    if (changed) follow_shaders(graphics);
    return changed || event != RELOAD_NOTHING || graphics->wants_frame;
}

bool graphics_watches(const Graphics *graphics) {
    return (graphics->renderer && graphics->renderer->programs.folder.options.path) ||
           graphics->assets.watch.count > 0 || graphics->wants_frame;
}

DrawList *graphics_compose(Graphics *graphics, const FrameInput *input) {
    FrameInput shown = *input, *frame = &shown;
    shown.hide_hud |= graphics->no_hud;
    graphics->view = frame->view;
    draw_list_begin(&graphics->overlay, frame->width, frame->height);
    graphics->overlay.touch_scale = frame->touch_scale;
    if (graphics->assets.file) {
        mesh_view_draw(&graphics->list, &graphics->sprites, graphics->turn, frame->width,
                       frame->height);
    } else {
        FrameInput with_backdrop = *frame;
        with_backdrop.backdrop = graphics->effects.backdrop;
        scene_draw(&graphics->scene, &with_backdrop, &graphics->sprites, &graphics->list);
        scene_draw_hud(&graphics->scene, frame, &graphics->overlay);
    }
    screen_effects_prepare(&graphics->effects, frame, &graphics->list);
    return &graphics->overlay;
}

static bool show_trouble(Graphics *graphics, Error *error) {
    Assets *assets = &graphics->assets;
    if (graphics->sprites.too_large &&
        assets_report_too_large(assets, graphics->sprites.too_large)) {
        if (!graphics->interactive) return error_set(error, "%s", assets->error.text);
        fprintf(stderr, "%s\n", assets->error.text);
    }
    graphics->sprites.too_large = NULL;
    const char *shaders = graphics->interactive ? graphics->reloader.trouble.text : "";
    float top = *shaders ? banner_draw(&graphics->overlay, shaders, 0) : 0;
    if (assets->broken) banner_draw(&graphics->overlay, assets->error.text, top);
    return true;
}

bool graphics_world_pass(Graphics *graphics, Pass *pass, Error *error) {
    *pass = (Pass){&graphics->list,
                   graphics->target,
                   {{"atlas", &graphics->atlas}},
                   graphics->debug_view,
                   .name = "world"};
    return sprite_pass_draw(graphics->renderer, &graphics->sprites, &graphics->atlas, error) &&
           screen_effects_bind(&graphics->effects, pass, error);
}

bool graphics_draw(Graphics *graphics, Error *error) {
    Renderer *renderer = graphics->renderer;
    renderer_begin_frame(renderer);
    Pass world;
    if (!show_trouble(graphics, error) || !graphics_world_pass(graphics, &world, error) ||
        !screen_effects_draw(&graphics->effects, renderer, world, error))
        return false;
    return (!graphics->overlay.count ||
            renderer_draw(renderer, (Pass){&graphics->overlay, graphics->target, .name = "overlay"},
                          error)) &&
           (graphics->interactive || check_shaders(graphics, error)) && driver_check_frame(error);
}

bool graphics_save(const Graphics *graphics, const char *path, Error *error) {
    return target_save(path, (int)graphics->list.width, (int)graphics->list.height, error);
}
