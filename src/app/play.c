#include "app/play.h"

#include "app/picture.h"
#include "app/play_input.h"
#include "app/sharing.h"
#include "app/workbench.h"
#include "platform/clock.h"
#include "platform/signals.h"
#include "platform/watch.h"
#include "play/pages.h"
#include "play/wording.h"
#include "scene/menu_view.h"
#include "scene/notice.h"

#include <stdio.h>
#include <stdlib.h>

// How long to wait for events when nothing moves. Signals and pads wake nobody, so they are polled.
static const double IDLE_SECONDS = 0.1, IDLE_WITH_PAD_SECONDS = 0.02;

struct Play {
    Options options;
    Window *window;
    Picture picture;
    Session session;
    PlayInput input;
    MenuView menu_view;
    Workbench workbench;
    double last_frame, next_frame; // by clock_seconds
    int refresh_rate;
    View last_view;
    bool fullscreen;
    bool was_running; // in the last frame
    bool stale;       // the window does not show what it should
    bool renewed;     // the GL context is a new one
    bool failed;
    Problem failure;
};

static bool open_window(Play *play, Problem *problem) {
    const Options *options = &play->options;
    play->window =
        window_open((WindowOptions){.width = options->width, .height = options->height}, problem);
    if (!play->window) return false;
    play->refresh_rate = window_refresh_rate(play->window);
    if (picture_open(&play->picture, window_gl_function, options, problem)) return true;
    window_close(play->window);
    return false;
}

Play *play_open(const Options *options, Problem *problem) {
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    play->options = *options;
    play->stale = true;
    if (session_open(&play->session, &play->options, problem)) {
        if (open_window(play, problem)) {
            session_begin(&play->session);
            return play;
        }
        match_close(&play->session.match);
    }
    free(play);
    return NULL;
}

bool play_close(Play *play, Problem *problem) {
    bool recorded = session_close(&play->session, problem), failed = play->failed;
    if (failed && !recorded) fprintf(stderr, "%s\n", problem->text);
    if (failed) *problem = play->failure;
    gpu_timer_free(&play->workbench.timer);
    picture_close(&play->picture);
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
        if (!workbench_take_event(&play->workbench, session, event))
            play_input_event(&play->input, session, play->window, event);
        disturbed |= event.kind == WINDOW_DAMAGE;
        play->renewed |= event.kind == WINDOW_RENEW;
        acted |= event.kind != WINDOW_POINT || play->input.dragging ||
                 menu_selected(&before) != menu_selected(&session->menu);
    }
    acted |= play_input_pads(&play->input, session, play->window);
    if (disturbed) play->refresh_rate = window_refresh_rate(play->window);
    if (acted && !play->input.dragging) session_tidy(session);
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
                (Listening){.music = (float)value[SETTING_MUSIC] / VOLUME_MOST,
                            .effects = (float)value[SETTING_EFFECTS] / VOLUME_MOST,
                            .muted = value[SETTING_MUTE] || minimised,
                            .muffled = beneath == SCREEN_PAUSE || beneath == SCREEN_AWAY});
}

static void tick(Play *play) {
    Session *session = &play->session;
    const Run *run = &session->match.run;
    match_step(&session->match, &play->input.controls);
    history_keep(&play->workbench.history, run);
    scene_tick(&play->picture.scene, run);
    sound_follow(session->sound, run);
    bool mows = session->profile.settings.value[SETTING_VIEW] == VIEW_DIORAMA;
    if (!session->match.is_demo)
        sound_events(session->sound, run, mows ? play->picture.scene.diorama.mown : 0);
    session_follow(session);
}

static void pass_time(Play *play, double seconds) {
    Session *session = &play->session;
    Match *match = &session->match;
    bool scripted = session->options->ticks; // so nobody is there to resume
    if (pacer_stalled(seconds) && !scripted) session_interrupt(session);
    seconds = workbench_pass_time(&play->workbench, session, seconds);
    while (workbench_take_step(&play->workbench))
        tick(play);
    if (!session_is_running(session) || seconds == 0) return;
    pacer_advance(&match->pacer, seconds);
    while (session_is_running(session) &&
           pacer_take_tick(&match->pacer, match->run.rules.ticks_per_second))
        tick(play);
}

static Shot shot_of(const Session *session, WindowStatus status) {
    const Match *match = &session->match;
    const uint8_t *value = session->profile.settings.value;
    Screen screen = menu_screen(&session->menu);
    return (Shot){.run = &match->run,
                  .ghost = match_ghost(match, value[SETTING_GHOST]),
                  .alpha = pacer_alpha(&match->pacer, match->run.rules.ticks_per_second),
                  .linger = match_linger(match),
                  .view = value[SETTING_VIEW],
                  .style = {.reduced_motion = value[SETTING_REDUCED_MOTION],
                            .high_contrast = value[SETTING_HIGH_CONTRAST]},
                  .hide_hud = screen != SCREEN_NONE && screen != SCREEN_AWAY,
                  .width = status.width,
                  .height = status.height};
}

// The title names the screen and the course, which also serves screen readers and scripts.
static void dress_window(Play *play, const Page *page) {
    const Match *match = &play->session.match;
    const char *screen = page->screen == SCREEN_NONE ? "Playing" : page->title;
    char title[160];
    PRINT_TO(title, "Beholder - %s%s%s", screen, match->is_demo ? "" : " - ",
             match->is_demo ? "" : wording_course(match->run.setup).text);
    window_set_title(play->window, title);
    window_show_pointer(play->window, page->screen != SCREEN_NONE || play->input.on_mouse);
}

static bool draw(Play *play, WindowStatus status, double now, Problem *problem) {
    Session *session = &play->session;
    Shot shot = shot_of(session, status);
    MenuFacts facts = session_facts(session);
    Page page = pages_build(&session->menu, &facts);
    DrawList *list = picture_compose(&play->picture, &shot);
    play->stale = menu_view_draw(&play->menu_view, list, &page, shot.style, now);
    notice_draw(list, session->notice.text, session->notice.is_trouble);
    if (!workbench_draw(&play->workbench, &play->picture, shot.run, now, problem)) return false;
    if (play->input.wants_screenshot) {
        sharing_save_screenshot(session, &play->picture);
        play->input.wants_screenshot = false;
        play->stale = true;
    }
    window_present(play->window);
    dress_window(play, &page);
    return true;
}

static bool renew_picture(Play *play, Problem *problem) {
    play->renewed = false;
    picture_close(&play->picture);
    return picture_open(&play->picture, window_gl_function, &play->options, problem);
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
    const Workbench *bench = &play->workbench;
    bool running =
        !status.minimised && (bench->rewinding || (session_is_running(session) && !bench->frozen));
    pass_time(play, running && play->was_running ? now - play->last_frame : 0);
    bool notice_over = session->notice.text[0] && now > session->notice.until;
    if (notice_over) session->notice = (Notice){0};
    play->stale |= picture_poll(&play->picture) || running || notice_over;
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
        window_poll(play->window, picture_watches(&play->picture) ? WATCH_SECONDS
                                  : play->input.pads.present      ? IDLE_WITH_PAD_SECONDS
                                                                  : IDLE_SECONDS);
    double now = clock_seconds();
    play->next_frame = pacer_next_frame(play->next_frame, now, play->refresh_rate);
    clock_sleep(play->next_frame - now);
}

bool play_frame(Play *play) {
    bool moving = update(play);
    if (play->failed || play->session.quit) return false;
    wait_for_frame(play, moving);
    return true;
}
