#include "app/window/display.h"

#include "app/profile/window_size.h"
#include "app/session/sharing.h"
#include "game/ui/menu/pages.h"
#include "game/ui/menu/wording.h"
#include "game/ui/notice.h"
#include "game/ui/viewer/viewer_view.h"

#include <stdio.h>

bool display_open(Display *display, const Options *options, Error *error) {
    display->stale = true;
    display->devtools.edits_shaders = options->shaders;
    display->window = window_open((WindowOptions){.width = options->width,
                                                  .height = options->height,
                                                  .preferred = window_size_load(),
                                                  .name = "Beholder"},
                                  error);
    if (!display->window) return false;
    display->refresh_rate = window_refresh_rate(display->window);
    if (graphics_open(&display->graphics, window_gl_function, options, error)) return true;
    window_close(display->window);
    return false;
}

// A copy whose window was left alone saves nothing, so it does not undo another copy's resizing.
void display_close(Display *display) {
    Error error;
    WindowSize size = window_status(display->window).resized;
    if (size.width && !window_size_save(size, &error)) fprintf(stderr, "%s\n", error.text);
    devtools_close(&display->devtools);
    graphics_close(&display->graphics);
    window_close(display->window);
}

void display_take_event(Display *display, WindowEvent event) {
    if (event.kind == WINDOW_DAMAGE) display->refresh_rate = window_refresh_rate(display->window);
    if (event.kind == WINDOW_FULLSCREEN)
        display->fullscreen = window_status(display->window).fullscreen;
    display->renewed |= event.kind == WINDOW_RENEW;
    screen_effects_take_event(&display->graphics.effects, event);
}

bool display_follows_pointer(const Display *display) {
    return display->devtools.inspector.pointing ||
           screen_effects_is_dragging(&display->graphics.effects);
}

bool display_run_scenery(Display *display, const Session *session, double now) {
    bool runs = menu_screen(&session->menu) == SCREEN_AWAY && !display->devtools.time.frozen &&
                !session->profile.settings.value[SETTING_REDUCED_MOTION];
    if (runs && display->scenery_ran_at) display->scenery_lead += now - display->scenery_ran_at;
    display->scenery_ran_at = runs ? now : 0;
    return runs;
}

void display_set_fullscreen(Display *display, bool fullscreen) {
    if (display->fullscreen != fullscreen) window_set_fullscreen(display->window, fullscreen);
    display->fullscreen = fullscreen;
}

static FrameInput frame_input_of(const Session *session, WindowStatus status) {
    const Match *match = &session->match;
    const uint8_t *value = session->profile.settings.value;
    Screen screen = menu_screen(&session->menu);
    return (FrameInput){.run = &match->run,
                        .rivals = match_rivals(match, value[SETTING_GHOST]),
                        .alpha =
                            timestep_alpha(&match->timestep, match->run.rules.ticks_per_second),
                        .linger = match_linger(match),
                        .view = session_view(session),
                        .style = {.reduced_motion = value[SETTING_REDUCED_MOTION],
                                  .high_contrast = value[SETTING_HIGH_CONTRAST]},
                        .hide_hud = screen != SCREEN_NONE && screen != SCREEN_AWAY,
                        .signs.stages_learnt = session->stages_learnt,
                        .width = status.width,
                        .height = status.height,
                        .touch_scale = status.touch_scale};
}

// The title names the screen and the course, which also serves screen readers and scripts.
static void update_title(Window *window, const Match *match, const Page *page) {
    const char *screen = page->screen != SCREEN_NONE ? page->title
                         : match_is_replay(match)    ? "Watching"
                                                     : "Playing";
    char title[240];
    PRINT_TO(title, "Beholder - %s%s%s", screen, match->is_demo ? "" : " - ",
             match->is_demo ? "" : wording_course(match->run.setup).text);
    window_set_title(window, title);
}

// The run, and what goes over it while there is no menu.
static DrawList *compose(Display *display, const Session *session, const MenuFacts *facts,
                         FrameInput frame, float *notice_bottom) {
    Wording jump = wording_control(facts, INTENT_JUMP), left = wording_control(facts, INTENT_LEFT),
            right = wording_control(facts, INTENT_RIGHT);
    frame.signs.controls = (ControlNames){jump.text, left.text, right.text};
    frame.scenery_lead = display->scenery_lead;
    ViewerLayout bar = viewer_layout(frame.width, frame.height, frame.touch_scale);
    bool has_bar = facts->viewer && !frame.hide_hud && !display->graphics.no_hud;
    frame.signs.inset = has_bar ? viewer_height(&bar) : 0;
    DrawList *overlay = graphics_compose(&display->graphics, &frame);
    if (!display->graphics.no_hud)
        course_editor_draw(&session->editor, &display->graphics.scene, &frame, overlay);
    *notice_bottom = frame.hide_hud ? overlay->height : hud_sign_top(overlay) - frame.signs.inset;
    if (has_bar) viewer_draw(overlay, &bar, facts);
    if (menu_screen(&session->menu) == SCREEN_NONE && session->match.waiting)
        hud_draw_prompt(overlay, "The clock starts when you move", 0);
    if (!facts->watching && !frame.hide_hud && !display->graphics.no_hud)
        overlay_draw_status(overlay, wording_forfeit(facts->forfeit), 0);
    return overlay;
}

// A view's first frame compiles shaders. So that switching drops no frame, the views that the
// player can switch to are drawn once unseen, as soon as there is a picture in the window.
static bool warm_up_views(Display *display, FrameInput frame, bool has_viewer, Error *error) {
    unsigned before = display->warm_views, wanted = 1u << VIEW_SIDE | 1u << VIEW_DIORAMA;
    if (has_viewer) wanted |= 1u << view_for_mode(VIEW_ORIGINAL, frame.run->rules.mode);
    display->warm_views |= 1u << frame.view;
    for (frame.view = 0; before && frame.view < VIEW_COUNT; frame.view++) {
        if (!(wanted & ~display->warm_views & 1u << frame.view)) continue;
        display->warm_views |= 1u << frame.view;
        graphics_compose(&display->graphics, &frame);
        if (!graphics_draw(&display->graphics, error)) return false;
    }
    display->warmed_up = display->warm_views != before;
    return true;
}

// A link leads straight into a run, past the title that names the controls.
static bool needs_telling(const MenuFacts *facts, const Page *page, const PlayInput *input) {
    return facts->in_browser && page->screen == SCREEN_NONE && !facts->watching &&
           !input->has_moved && facts->records->count == 0;
}

static bool draw(Display *display, Session *session, const PlayInput *input, double now,
                 Error *error) {
    Error missing;
    if (!graphics_set_theme(&display->graphics, session->profile.settings.theme.text, &missing))
        notices_error(&session->notices, &missing);
    FrameInput frame = frame_input_of(session, window_status(display->window));
    MenuFacts facts = session_facts(session, input->habits);
    Page page = pages_build(&session->menu, &facts);
    if (!warm_up_views(display, frame, facts.viewer, error)) return false;
    float notice_bottom;
    DrawList *overlay = compose(display, session, &facts, frame, &notice_bottom);
    if (needs_telling(&facts, &page, input))
        hud_draw_prompt(overlay, wording_how_to_play(&facts).text, session->match.waiting);
    display->stale =
        menu_view_draw(&display->menu_view, overlay, &page, frame.style, now) || display->warmed_up;
    notice_draw(overlay, session->notices.text, session->notices.is_error, notice_bottom);
    if (!devtools_draw(&display->devtools, &display->graphics, frame.run, now, error)) return false;
    display->stale |= renderer_is_settling(display->graphics.renderer);
    if (display->wants_screenshot) {
        sharing_save_screenshot(&session->notices, &display->graphics, frame.run->setup);
        display->wants_screenshot = false;
        display->stale = true;
    }
    window_present(display->window);
    update_title(display->window, &session->match, &page);
    window_show_pointer(display->window,
                        page.screen != SCREEN_NONE || facts.viewer || input->on_mouse);
    return true;
}

static bool renew_graphics(Display *display, const Options *options, Error *error) {
    display->renewed = false;
    display->warm_views = 0;
    devtools_close(&display->devtools);
    graphics_close(&display->graphics);
    return graphics_open(&display->graphics, window_gl_function, options, error);
}

// A context that is lost in the middle of a frame fails it, and that is no fault.
bool display_draw(Display *display, Session *session, const PlayInput *input, double now,
                  Error *error) {
    bool drawn = (!display->renewed || renew_graphics(display, session->options, error)) &&
                 draw(display, session, input, now, error);
    return drawn || window_status(display->window).minimised;
}
