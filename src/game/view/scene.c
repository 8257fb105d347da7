#include "game/view/scene.h"

#include "game/view/original/original.h"
#include "game/view/side/side.h"

#include <cglm/common.h>
#include <math.h>

static const double TIME_WRAP = 200 * GLM_PI;

// An edit to a course leaves the camera and the particles as they are, unless it changes the look.
static bool is_same_world(Setup a, Setup b) {
    return a.course && b.course ? a.course->stage == b.course->stage : setup_same_course(a, b);
}

static void restart_if_stale(Scene *scene, const Run *run, const State *state) {
    Setup setup = run->setup;
    bool follows_on = state->tick > 0 || setup.course == scene->setup.course;
    if (scene->started && scene->tick == state->tick && follows_on &&
        is_same_world(scene->setup, setup))
        return;
    *scene = (Scene){.started = true, .setup = setup, .tick = state->tick};
    scene->effects.camera = camera_start(state);
    diorama_start(&scene->diorama, state, &run->rules);
}

void scene_tick(Scene *scene, const Run *run) {
    restart_if_stale(scene, run, &run->previous);
    scene->tick = run->state.tick;
    camera_tick(&scene->effects.camera, run);
    eye_tick(&scene->effects.eye, run);
    bursts_tick(&scene->effects.bursts, run);
    hud_tick(&scene->hud, run);
    diorama_tick(&scene->diorama, run);
}

void scene_draw(Scene *scene, const FrameInput *frame, Sprites *sprites, DrawList *list) {
    restart_if_stale(scene, frame->run, &frame->run->state);
    FrameUniforms uniforms = {.size = {{(float)frame->width, (float)frame->height}},
                              .time = (float)fmod(frame_scenery_seconds(frame), TIME_WRAP),
                              .stage = scene->effects.camera.stage,
                              .contrast = frame->style.high_contrast,
                              .motion = !frame->style.reduced_motion};
    if (frame->view == VIEW_DIORAMA)
        diorama_draw(&scene->diorama, &scene->effects, frame, uniforms, sprites, list);
    else if (frame->view == VIEW_SIDE)
        side_draw(&scene->effects, frame, uniforms, list);
    else
        original_draw(frame, uniforms, list);
}

void scene_draw_hud(const Scene *scene, const FrameInput *frame, DrawList *overlay) {
    if (frame->view != VIEW_ORIGINAL && !frame->hide_hud) hud_draw(&scene->hud, frame, overlay);
}
