#include "app/window/play.h"

#include "app/devtools/devtools.h"
#include "app/graphics/graphics.h"
#include "app/window/play_input.h"
#include "app/window/sharing.h"
#include "engine/platform/clock.h"
#include "engine/platform/signals.h"
#include "engine/platform/watch.h"
#include "game/ui/menu/pages.h"
#include "game/ui/menu/wording.h"
#include "game/ui/notice.h"
#include "game/ui/widgets/menu_view.h"

#include <stdio.h>
#include <stdlib.h>

// How long to wait for events when nothing moves. Signals and pads wake nobody, so they are polled.
static const double IDLE_SECONDS = 0.1, IDLE_WITH_PAD_SECONDS = 0.02;

struct Play {
    Options options;
    Window *window;
    Graphics graphics;
    Session session;
    PlayInput input;
    MenuView menu_view;
    DevTools devtools;
    double last_frame, next_frame; // by clock_seconds
    int refresh_rate;
    View last_view;
    bool fullscreen;
    bool was_running; // in the last frame
    bool stale;       // the window does not show what it should
    bool renewed;     // the GL context is a new one
    bool failed;
    Error failure;
};

static bool open_window(Play *play, Error *error) {
    const Options *options = &play->options;
    play->window = window_open(
        (WindowOptions){.width = options->width, .height = options->height, .name = "Beholder"},
        error);
    if (!play->window) return false;
    play->refresh_rate = window_refresh_rate(play->window);
    if (graphics_open(&play->graphics, window_gl_function, options, error)) return true;
    window_close(play->window);
    return false;
}

Play *play_open(const Options *options, Error *error) {
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        error_set(error, "out of memory");
        return NULL;
    }
    play->options = *options;
    play->stale = true;
    if (session_open(&play->session, &play->options, error)) {
        signals_catch();
        if (open_window(play, error)) {
            session_begin(&play->session);
            return play;
        }
        match_close(&play->session.match);
    }
    free(play);
    return NULL;
}

bool play_close(Play *play, Error *error) {
    bool recorded = session_close(&play->session, error), failed = play->failed;
    if (failed && !recorded) fprintf(stderr, "%s\n", error->text);
    if (failed) *error = play->failure;
    gpu_timer_free(&play->devtools.timer);
    graphics_close(&play->graphics);
    window_close(play->window);
    free(play);
    return recorded && !failed;
}

static void take_input(Play *play) {
    Session *session = &play->session;
    bool disturbed = false, acted = false;
    window_poll(play->window, 0);
    for (WindowEvent event; window_next_event(play->window, &event);) {
        Menu before = session->menu;
        if (!devtools_take_event(&play->devtools, session, event))
            play_input_event(&play->input, session, play->window, event);
        disturbed |= event.kind == WINDOW_DAMAGE;
        play->renewed |= event.kind == WINDOW_RENEW;
        acted |= event.kind != WINDOW_POINT || play->input.dragging ||
                 menu_selected(&before) != menu_selected(&session->menu);
    }
    acted |= play_input_pads(&play->input, session, play->window);
    if (disturbed) play->refresh_rate = window_refresh_rate(play->window);
    if (acted && !play->input.dragging) session_save_settings(session);
    play->stale |= acted;
}

static void apply_settings(Play *play, bool minimised) {
    const Session *session = &play->session;
    const uint8_t *value = session->profile.settings.value;
    if (play->fullscreen != value[SETTING_FULLSCREEN]) {
        play->fullscreen = value[SETTING_FULLSCREEN];
        window_set_fullscreen(play->window, play->fullscreen);
    }
    Screen beneath = session->menu.trail[0].screen;
    sound_frame(session->sound,
                (Listening){.music = (float)value[SETTING_MUSIC] / MAX_VOLUME,
                            .effects = (float)value[SETTING_EFFECTS] / MAX_VOLUME,
                            .muted = value[SETTING_MUTE] || minimised,
                            .muffled = beneath == SCREEN_PAUSE || beneath == SCREEN_AWAY});
}

static void hear(void *listener, const Run *run, int mown_tufts) {
    Session *session = listener;
    sound_follow(session->sound, run);
    if (!session->match.is_demo) sound_events(session->sound, run, mown_tufts);
}

static void tick(Play *play) {
    Session *session = &play->session;
    match_step(&session->match, &play->input.controls,
               (Followers){.scene = &play->graphics.scene,
                           .view = session->profile.settings.value[SETTING_VIEW],
                           .hear = hear,
                           .listener = session});
    history_keep(&play->devtools.history, &session->match.run);
    session_follow(session);
}

static void pass_time(Play *play, double seconds) {
    Session *session = &play->session;
    Match *match = &session->match;
    bool scripted = session->options->ticks; // so nobody is there to resume
    if (timestep_stalled(seconds) && !scripted) session_interrupt(session);
    seconds = devtools_pass_time(&play->devtools, session, seconds);
    while (devtools_take_step(&play->devtools))
        tick(play);
    if (!session_is_running(session) || seconds == 0) return;
    timestep_advance(&match->timestep, seconds);
    while (session_is_running(session) &&
           timestep_take_tick(&match->timestep, match->run.rules.ticks_per_second))
        tick(play);
}

static FrameInput frame_input_of(const Session *session, WindowStatus status) {
    const Match *match = &session->match;
    const uint8_t *value = session->profile.settings.value;
    Screen screen = menu_screen(&session->menu);
    return (FrameInput){.run = &match->run,
                        .ghost = match_ghost(match, value[SETTING_GHOST]),
                        .alpha =
                            timestep_alpha(&match->timestep, match->run.rules.ticks_per_second),
                        .linger = match_linger(match),
                        .view = value[SETTING_VIEW],
                        .style = {.reduced_motion = value[SETTING_REDUCED_MOTION],
                                  .high_contrast = value[SETTING_HIGH_CONTRAST]},
                        .hide_hud = screen != SCREEN_NONE && screen != SCREEN_AWAY,
                        .width = status.width,
                        .height = status.height};
}

// The title names the screen and the course, which also serves screen readers and scripts.
static void update_title(Play *play, const Page *page) {
    const Match *match = &play->session.match;
    const char *screen = page->screen == SCREEN_NONE ? "Playing" : page->title;
    char title[160];
    PRINT_TO(title, "Beholder - %s%s%s", screen, match->is_demo ? "" : " - ",
             match->is_demo ? "" : wording_course(match->run.setup).text);
    window_set_title(play->window, title);
    window_show_pointer(play->window, page->screen != SCREEN_NONE || play->input.on_mouse);
}

static bool draw(Play *play, WindowStatus status, double now, Error *error) {
    Session *session = &play->session;
    FrameInput frame = frame_input_of(session, status);
    MenuFacts facts = session_facts(session);
    Page page = pages_build(&session->menu, &facts);
    DrawList *list = graphics_compose(&play->graphics, &frame);
    play->stale = menu_view_draw(&play->menu_view, list, &page, frame.style, now);
    notice_draw(list, session->notices.text, session->notices.is_error);
    if (!devtools_draw(&play->devtools, &play->graphics, frame.run, now, error)) return false;
    if (play->input.wants_screenshot) {
        sharing_save_screenshot(&session->notices, &play->graphics, frame.run->setup);
        play->input.wants_screenshot = false;
        play->stale = true;
    }
    window_present(play->window);
    update_title(play, &page);
    return true;
}

static bool renew_picture(Play *play, Error *error) {
    play->renewed = false;
    graphics_close(&play->graphics);
    return graphics_open(&play->graphics, window_gl_function, &play->options, error);
}

// A context that is lost in the middle of a frame fails it, and that is no fault.
static void refresh(Play *play, WindowStatus status, double now) {
    bool drawn = (!play->renewed || renew_picture(play, &play->failure)) &&
                 draw(play, status, now, &play->failure);
    play->failed = !drawn && !window_status(play->window).minimised;
}

// False if nothing is moving, so that the next frame can wait for an event.
static bool update(Play *play) {
    Session *session = &play->session;
    take_input(play);
    WindowStatus status = window_status(play->window);
    session->quit |= status.close_requested || signals_quit_requested();
    if (status.minimised) session_interrupt(session);
    apply_settings(play, status.minimised);

    double now = clock_seconds();
    const DevTools *tools = &play->devtools;
    bool running =
        !status.minimised && (tools->rewinding || (session_is_running(session) && !tools->frozen));
    pass_time(play, running && play->was_running ? now - play->last_frame : 0);
    bool notice_over = notices_expire(&session->notices, now);
    play->stale |= graphics_poll(&play->graphics) || running || notice_over;
    if (status.minimised)
        play->stale = true;
    else if (play->stale && !session->quit)
        refresh(play, status, now);

    // A view's first frame compiles shaders, and the player has seen nothing until it is done.
    View view = session->profile.settings.value[SETTING_VIEW];
    play->last_frame = play->was_running && view == play->last_view ? now : clock_seconds();
    play->was_running = running;
    play->last_view = view;
    return running || (play->stale && !status.minimised);
}

static void wait_for_frame(Play *play, bool moving) {
    if (!moving)
        window_poll(play->window, graphics_watches(&play->graphics) ? WATCH_SECONDS
                                  : play->input.pads.present        ? IDLE_WITH_PAD_SECONDS
                                                                    : IDLE_SECONDS);
    double now = clock_seconds();
    play->next_frame = timestep_next_frame(play->next_frame, now, play->refresh_rate);
    clock_sleep(play->next_frame - now);
}

bool play_frame(Play *play) {
    bool moving = update(play);
    if (play->failed || play->session.quit) return false;
    wait_for_frame(play, moving);
    return true;
}
