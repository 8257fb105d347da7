#include "app/window/play.h"

#include "app/devtools/devtools.h"
#include "app/graphics/graphics.h"
#include "app/window/commands.h"
#include "app/window/play_input.h"
#include "app/window/sharing.h"
#include "app/window/sound.h"
#include "engine/platform/clock.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/signals.h"
#include "engine/platform/watch.h"
#include "game/input/pads.h"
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
    Sound *sound;
    PlayInput input;
    Pads pads;
    MenuView menu_view;
    DevTools devtools;
    double last_frame, next_frame; // by clock_seconds
    int refresh_rate;
    unsigned runs_begun; // the match's, when last seen
    View last_view;
    bool wants_screenshot;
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

static void notice_new_run(Play *play) {
    const Match *match = &play->session.match;
    if (play->runs_begun == match->runs_begun) return;
    play->runs_begun = match->runs_begun;
    time_keys_begin(&play->devtools.time, &match->run);
    sound_follow(play->sound, &match->run); // it may not tick for a while
}

Play *play_open(const Options *options, Error *error) {
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        error_set(error, "out of memory");
        return NULL;
    }
    play->options = *options;
    play->stale = true;
    play->devtools.edits_shaders = options->shaders;
    if (session_open(&play->session, &play->options, error)) {
        signals_catch();
        if (open_window(play, error)) {
            play->sound = sound_open();
            session_begin(&play->session);
            notice_new_run(play);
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
    sound_close(play->sound);
    gpu_timer_free(&play->devtools.timer);
    graphics_close(&play->graphics);
    window_close(play->window);
    free(play);
    return recorded && !failed;
}

static MenuFacts facts_of(Play *play) {
    MenuFacts facts = session_facts(&play->session);
    facts.on_pad = play->input.on_pad;
    return facts;
}

static View shown_view(const Session *session) {
    return view_for_mode(session->profile.settings.value[SETTING_VIEW],
                         session->match.run.setup.mode);
}

// True if the event may have changed the picture.
static bool take_event(Play *play, WindowEvent event) {
    static const Cue CUES[] = {[MENU_CUE_MOVE] = CUE_MENU_MOVE,
                               [MENU_CUE_CONFIRM] = CUE_MENU_CHOOSE,
                               [MENU_CUE_BACK] = CUE_MENU_BACK};
    Session *session = &play->session;
    if (devtools_take_event(&play->devtools, &session->match, event)) return true;
    if (event.kind == WINDOW_DAMAGE) play->refresh_rate = window_refresh_rate(play->window);
    play->renewed |= event.kind == WINDOW_RENEW;
    MenuFacts facts = facts_of(play);
    Request request = play_input_event(&play->input, &session->menu, &facts, play->window, event);
    if (request.cue) sound_cue(play->sound, CUES[request.cue]);
    play->wants_screenshot |= request.command == COMMAND_SCREENSHOT;
    commands_run(session, play->window, request);
    commands_take_event(session, event);
    notice_new_run(play);
    return event.kind != WINDOW_POINT || request.cue;
}

// Pads have no events of their own. True if anything happened.
static bool poll_pads(Play *play) {
    Pad readings[MAX_PADS];
    gamepads_read(readings);
    PadChanges changes = pads_update(&play->pads, readings);
    if (play->input.unfocused) return false; // the pad is playing something else
    for (Button button = PAD_A; button < BUTTON_COUNT; button++) {
        if (changes.released & pad_bit(button))
            take_event(play, (WindowEvent){.kind = WINDOW_RELEASE, .button = button});
        if (changes.pressed & pad_bit(button))
            take_event(play, (WindowEvent){.kind = WINDOW_PRESS, .button = button});
    }
    if (changes.unplugged) {
        session_interrupt(&play->session);
        notices_show(&play->session.notices, "A gamepad was unplugged");
    }
    return changes.pressed || changes.unplugged;
}

static void take_input(Play *play) {
    Session *session = &play->session;
    bool acted = false;
    if (session->menu.trail[0].screen != SCREEN_RESULTS)
        play->input.results_since = clock_seconds();
    window_poll(play->window, 0);
    for (WindowEvent event; window_next_event(play->window, &event);)
        acted |= take_event(play, event);
    acted |= poll_pads(play);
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
    Screen base_screen = session->menu.trail[0].screen;
    sound_frame(play->sound, (MixSettings){.music = (float)value[SETTING_MUSIC] / MAX_VOLUME,
                                           .effects = (float)value[SETTING_EFFECTS] / MAX_VOLUME,
                                           .muted = value[SETTING_MUTE] || minimised,
                                           .muffled = base_screen == SCREEN_PAUSE ||
                                                      base_screen == SCREEN_AWAY});
}

static void hear(void *listener, const Run *run, int mown_tufts) {
    Play *play = listener;
    sound_follow(play->sound, run);
    if (!play->session.match.is_demo) sound_events(play->sound, run, mown_tufts);
}

static void tick(Play *play) {
    Session *session = &play->session;
    match_step(&session->match, &play->input.controls,
               (Followers){.scene = &play->graphics.scene,
                           .view = shown_view(session),
                           .hear = hear,
                           .listener = play});
    history_keep(&play->devtools.time.history, &session->match.run);
    session_after_tick(session);
    notice_new_run(play);
}

static void pass_time(Play *play, double seconds) {
    Session *session = &play->session;
    Match *match = &session->match;
    TimeKeys *time_keys = &play->devtools.time;
    bool scripted = session->options->ticks; // so nobody is there to resume
    if (timestep_stalled(seconds) && !scripted) session_interrupt(session);
    seconds = time_keys_pass_time(time_keys, match, seconds);
    session_leave_results(session);
    while (time_keys_take_step(time_keys))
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
                        .view = shown_view(session),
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
    MenuFacts facts = facts_of(play);
    Page page = pages_build(&session->menu, &facts);
    DrawList *list = graphics_compose(&play->graphics, &frame);
    play->stale = menu_view_draw(&play->menu_view, list, &page, frame.style, now);
    if (!facts.watching && !frame.hide_hud)
        overlay_draw_status(list, wording_forfeit(facts.forfeit), 0);
    notice_draw(list, session->notices.text, session->notices.is_error);
    if (!devtools_draw(&play->devtools, &play->graphics, frame.run, now, error)) return false;
    if (play->wants_screenshot) {
        sharing_save_screenshot(&session->notices, &play->graphics, frame.run->setup);
        play->wants_screenshot = false;
        play->stale = true;
    }
    window_present(play->window);
    update_title(play, &page);
    return true;
}

static bool renew_graphics(Play *play, Error *error) {
    play->renewed = false;
    graphics_close(&play->graphics);
    return graphics_open(&play->graphics, window_gl_function, &play->options, error);
}

// A context that is lost in the middle of a frame fails it, and that is no fault.
static void refresh(Play *play, WindowStatus status, double now) {
    bool drawn = (!play->renewed || renew_graphics(play, &play->failure)) &&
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
    const TimeKeys *keys = &play->devtools.time;
    bool running =
        !status.minimised && (keys->rewinding || (session_is_running(session) && !keys->frozen));
    pass_time(play, running && play->was_running ? now - play->last_frame : 0);
    play->stale |= session_autosave(session);
    bool notice_over = notices_expire(&session->notices, now);
    play->stale |= graphics_poll(&play->graphics) || running || notice_over;
    if (status.minimised)
        play->stale = true;
    else if (play->stale && !session->quit)
        refresh(play, status, now);

    // A view's first frame compiles shaders, and the player has seen nothing until it is done.
    View view = shown_view(session);
    play->last_frame = play->was_running && view == play->last_view ? now : clock_seconds();
    play->was_running = running;
    play->last_view = view;
    return running || (play->stale && !status.minimised);
}

static void wait_for_frame(Play *play, bool moving) {
    if (!moving)
        window_poll(play->window, graphics_watches(&play->graphics) ? WATCH_SECONDS
                                  : play->pads.present              ? IDLE_WITH_PAD_SECONDS
                                                                    : IDLE_SECONDS);
    double now = clock_seconds();
    play->next_frame = timestep_next_frame(play->next_frame, now, play->refresh_rate);
    clock_sleep(play->next_frame - now);
}

bool play_frame(Play *play) {
    bool moving = update(play);
    if (play->failed || play->session.quit) return false;
    if (!moving) devtools_idle(&play->devtools);
    wait_for_frame(play, moving);
    return true;
}
