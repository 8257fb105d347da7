#include "scene/scene.h"

#include "scene/original.h"

#include <cglm/common.h>
#include <math.h>

static const double TIME_WRAP = 200 * GLM_PI;

void scene_tick(Scene *scene, const Run *run) {
    scene->tick = run->state.tick;
    diorama_tick(&scene->diorama, run);
}

void scene_draw(Scene *scene, const Shot *shot, Sprites *sprites, DrawList *list) {
    draw_list_begin(list, shot->width, shot->height);
    list->frame.time = (float)fmod(shot_seconds(shot), TIME_WRAP);
    list->frame.contrast = shot->style.high_contrast;
    list->frame.motion = !shot->style.reduced_motion;
    if (shot->view == VIEW_DIORAMA)
        diorama_draw(&scene->diorama, shot, sprites, list);
    else
        original_draw(shot, list);
}
