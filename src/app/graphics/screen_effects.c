#include "app/graphics/screen_effects.h"

#include "engine/gl/noise.h"
#include "engine/platform/clock.h"
#include "game/view/shaders.h"

#include <math.h>
#include <time.h>

enum { CHANNEL_COUNT = 4, FRAMES_A_SECOND = 60 };

// Where reduced motion stops the clocks. Many effects fade in from black, so it is not 0.
static const double STILL_SECONDS = 10;

static const Shape *if_working(Programs *programs, const Shape *effect) {
    Error kept_by_programs;
    return shader_folder_has(&programs->folder, effect->effect) &&
                   programs_get(programs, effect, &kept_by_programs)
               ? effect
               : NULL;
}

void screen_effects_find(ScreenEffects *effects, Programs *programs) {
    effects->post = if_working(programs, &POST_EFFECT);
    effects->backdrop = if_working(programs, &BACKDROP_EFFECT);
    if (!effects->post) target_close(&effects->scene);
}

void screen_effects_close(ScreenEffects *effects) {
    target_close(&effects->scene);
    target_close(&effects->noise);
    draw_list_free(&effects->list);
}

// As in Shadertoy: xy follows a drag, and zw is where it began. z is negative once the button is
// up, and w after the first frame.
void screen_effects_take_event(ScreenEffects *effects, WindowEvent event) {
    Rect *mouse = &effects->inputs.iMouse;
    float x = event.x, y = effects->list.height - event.y;
    if (event.kind == WINDOW_CLICK) *mouse = (Rect){x, y, x, y};
    if (event.kind == WINDOW_POINT && screen_effects_is_dragging(effects))
        *mouse = (Rect){x, y, mouse->right, mouse->bottom};
    if (event.kind == WINDOW_UNCLICK || event.kind == WINDOW_BLUR)
        mouse->right = -fabsf(mouse->right);
}

static Rect date_now(ScreenEffects *effects) {
    if (effects->calendar == 0) effects->calendar = (double)time(NULL) - clock_seconds();
    double now = effects->calendar + clock_seconds();
    const struct tm *local = localtime(&(time_t){(time_t)now});
    if (!local) return (Rect){0};
    return (Rect){
        (float)local->tm_year + 1900, (float)local->tm_mon, (float)local->tm_mday,
        (float)((local->tm_hour * 60 + local->tm_min) * 60 + local->tm_sec + fmod(now, 1))};
}

// They follow the run and not the frames drawn, so a replay looks the same in every driver.
static void set_clocks(ScreenEffects *effects, const FrameInput *frame) {
    EffectInputs *inputs = &effects->inputs;
    bool still = frame->style.reduced_motion || !frame->run;
    double seconds = still ? STILL_SECONDS : frame_scenery_seconds(frame) + frame->linger;
    double step = seconds - effects->seconds;
    if (still || (effects->seconds > 0 && step > 0 && step < 1))
        inputs->iTimeDelta = still ? 0 : (float)step;
    effects->seconds = seconds;
    inputs->iTime = (float)seconds;
    inputs->iFrame = (int)lround(seconds * FRAMES_A_SECOND);
    inputs->iDate = date_now(effects);
    if (still) inputs->iDate.bottom = (float)STILL_SECONDS;
}

void screen_effects_prepare(ScreenEffects *effects, const FrameInput *frame, DrawList *world) {
    effects->list.height = world->height;
    if (!effects->post && !effects->backdrop) return;
    set_clocks(effects, frame);
    EffectInputs inputs = effects->inputs;
    inputs.noise_only = true;
    if (effects->backdrop) effect_set_inputs(world, inputs);
}

static bool bind_channels(ScreenEffects *effects, Pass *pass, const Target *first, Error *error) {
    static const char *const NAMES[CHANNEL_COUNT] = {"iChannel0", "iChannel1", "iChannel2",
                                                     "iChannel3"};
    int used = 0;
    while (pass->textures[used].name)
        used++;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        pass->textures[used + i].name = NAMES[i];
        pass->textures[used + i].target = i == 0 ? first : &effects->noise;
    }
    return noise_create(&effects->noise, EFFECT_NOISE_SIZE, error);
}

bool screen_effects_bind(ScreenEffects *effects, Pass *world, Error *error) {
    return !effects->backdrop || bind_channels(effects, world, &effects->noise, error);
}

// The effect gets the world's uniforms too, so that it can include frame.glsl.
static bool draw_post(ScreenEffects *effects, Renderer *renderer, Pass world, Error *error) {
    const DrawList *scene = world.list;
    DrawList *list = &effects->list;
    draw_list_begin(list, (int)scene->width, (int)scene->height);
    for (size_t i = 0; i < scene->uniforms.count; i++)
        list->overflowed |= !array_push(&list->uniforms, scene->uniforms.items[i]);
    draw_effect(list, effects->post, effects->inputs);
    Pass post = {list, world.target, .name = "post"};
    world.target = &effects->scene;
    return bind_channels(effects, &post, &effects->scene, error) &&
           target_resize(&effects->scene, (TargetOptions){(int)scene->width, (int)scene->height},
                         error) &&
           renderer_draw(renderer, world, error) && renderer_draw(renderer, post, error);
}

bool screen_effects_draw(ScreenEffects *effects, Renderer *renderer, Pass world, Error *error) {
    bool drawn = effects->post && world.debug_view == DEBUG_NONE
                     ? draw_post(effects, renderer, world, error)
                     : renderer_draw(renderer, world, error);
    effects->inputs.iMouse.bottom = -fabsf(effects->inputs.iMouse.bottom);
    return drawn;
}
