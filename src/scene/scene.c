#include "scene/scene.h"

#include "scene/original.h"
#include "scene/side.h"

#include <cglm/common.h>
#include <math.h>

static const double TIME_WRAP = 200 * GLM_PI;

static void catch_up(Scene *scene, const Run *run, const State *state) {
    Setup setup = run->setup;
    if (scene->started && scene->tick == state->tick && scene->setup.seed == setup.seed &&
        scene->setup.mode == setup.mode)
        return;
    *scene = (Scene){.started = true, .setup = setup, .tick = state->tick};
    scene->effects.camera = camera_start(state);
    diorama_start(&scene->diorama, state, &run->rules);
}

void scene_tick(Scene *scene, const Run *run) {
    catch_up(scene, run, &run->previous);
    scene->tick = run->state.tick;
    camera_tick(&scene->effects.camera, run);
    eye_tick(&scene->effects.eye, run);
    bursts_tick(&scene->effects.bursts, run);
    hud_tick(&scene->hud, run);
    diorama_tick(&scene->diorama, run);
}

void scene_draw(Scene *scene, const Shot *shot, Sprites *sprites, DrawList *list) {
    catch_up(scene, shot->run, &shot->run->state);
    draw_list_begin(list, shot->width, shot->height);
    list->frame.time = (float)fmod(shot_seconds(shot), TIME_WRAP);
    list->frame.contrast = shot->style.high_contrast;
    list->frame.motion = !shot->style.reduced_motion;
    list->frame.stage = scene->effects.camera.stage;
    if (shot->view == VIEW_DIORAMA)
        diorama_draw(&scene->diorama, &scene->effects, shot, sprites, list);
    else if (shot->view == VIEW_SIDE)
        side_draw(&scene->effects, shot, list);
    else
        original_draw(shot, list);
    if (shot->view != VIEW_ORIGINAL && !shot->hide_hud) hud_draw(&scene->hud, shot, list);
}
