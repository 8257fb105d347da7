#include "app/window/play.h"

#include "app/session/commands.h"
#include "app/session/session_course.h"
#include "app/window/display.h"
#include "app/window/pad_mappings.h"
#include "app/window/ticker.h"
#include "engine/platform/clock.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/signals.h"
#include "engine/platform/watch.h"
#include "game/input/pads.h"

#include <stdio.h>
#include <stdlib.h>

// How long to wait for events when nothing moves. Signals and pads wake nobody, so they are polled.
static const double IDLE_SECONDS = 0.1, IDLE_WITH_PAD_SECONDS = 0.02;

// Of each frame's time, for solving a course.
static const double SOLVER_SHARE = 0.15, IDLE_SOLVER_SHARE = 0.6;

struct Play {
    Options options;
    Session session;
    Display display;
    Ticker ticker;
    Sound *sound;
    PlayInput input;
    Pads pads;
    double last_frame, next_frame; // by clock_seconds
    bool was_running;              // in the last frame
    bool system_reduces_motion;    // likewise
    bool failed;
    Error failure;
};

static void begin(Play *play) {
    play->sound = sound_open();
    pad_mappings_load(&play->session.notices);
    play->ticker = (Ticker){&play->session, &play->input.controls, &play->display.graphics.scene,
                            play->sound, &play->display.devtools.time};
    session_begin(&play->session);
    session_watch_course(&play->session);
    ticker_follow_run(&play->ticker);
}

Play *play_open(const Options *options, Error *error) {
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        error_set(error, "out of memory");
        return NULL;
    }
    play->options = *options;
    if (session_open(&play->session, &play->options, error)) {
        signals_catch();
        if (display_open(&play->display, &play->options, error)) {
            begin(play);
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
    display_close(&play->display);
    free(play);
    return recorded && !failed;
}

// True if the event may have changed the picture.
static bool take_event(Play *play, WindowEvent event) {
    static const Cue CUES[] = {[MENU_CUE_MOVE] = CUE_MENU_MOVE,
                               [MENU_CUE_CONFIRM] = CUE_MENU_CHOOSE,
                               [MENU_CUE_BACK] = CUE_MENU_BACK};
    Session *session = &play->session;
    Display *display = &play->display;
    bool is_new_binding = session->menu.listening && event.kind == WINDOW_PRESS;
    if (!is_new_binding && devtools_take_event(&display->devtools, &session->match, event))
        return true;
    display_take_event(display, event);
    if (event.kind == WINDOW_FULLSCREEN)
        session->profile.settings.value[SETTING_FULLSCREEN] = display->fullscreen;
    MenuFacts facts = session_facts(session, play->input.habits);
    Request request =
        play_input_event(&play->input, &session->menu, &facts, display->window, event);
    if (request.cue) sound_cue(play->sound, CUES[request.cue]);
    display->wants_screenshot |= request.command == COMMAND_SCREENSHOT;
    commands_run(session, display->window, request);
    commands_take_event(session, event);
    ticker_follow_run(&play->ticker);
    return event.kind != WINDOW_POINT || request.cue || session->match.viewer.seeking ||
           display_follows_pointer(display);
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
    bool advised = !play->pads.present && pad_mappings_advise(&play->session.notices);
    return changes.pressed || changes.unplugged || advised;
}

static void take_input(Play *play) {
    Session *session = &play->session;
    bool acted = false;
    press_guard_follow(&play->input.guard, menu_screen(&session->menu), clock_seconds());
    window_poll(play->display.window, 0);
    for (WindowEvent event; window_next_event(play->display.window, &event);)
        acted |= take_event(play, event);
    acted |= poll_pads(play);
    if (acted && !play->input.pointer.dragging) session_save_settings(session);
    if (menu_screen(&session->menu) == SCREEN_NONE && controls_in_use(&play->input.controls)) {
        ticker_stop_waiting(&play->ticker);
        play->input.has_moved = true;
    }
    play->display.stale |= acted;
}

static void apply_settings(Play *play, bool minimised) {
    const Session *session = &play->session;
    const uint8_t *value = session->profile.settings.value;
    display_set_fullscreen(&play->display, value[SETTING_FULLSCREEN]);
    Screen base_screen = session->menu.trail[0].screen;
    sound_frame(play->sound, (MixSettings){.music = (float)value[SETTING_MUSIC] / MAX_VOLUME,
                                           .effects = (float)value[SETTING_EFFECTS] / MAX_VOLUME,
                                           .muted = value[SETTING_MUTE] || minimised,
                                           .muffled = base_screen == SCREEN_PAUSE ||
                                                      base_screen == SCREEN_AWAY});
}

// The player can still switch it back.
static void follow_system_motion(Play *play, bool reduced) {
    if (reduced == play->system_reduces_motion) return;
    play->system_reduces_motion = reduced;
    profile_override(&play->session.profile, SETTING_REDUCED_MOTION, reduced);
    play->display.stale = true;
}

// False if nothing is moving, so that the next frame can wait for an event.
static bool update(Play *play) {
    Session *session = &play->session;
    Display *display = &play->display;
    take_input(play);
    WindowStatus status = window_status(display->window);
    session->quit |= status.close_requested || signals_quit_requested();
    if (status.minimised) session_interrupt(session);
    follow_system_motion(play, status.reduced_motion);
    apply_settings(play, status.minimised);

    double now = clock_seconds();
    double share = play->was_running ? SOLVER_SHARE : IDLE_SOLVER_SHARE;
    display->stale |=
        session_update_course(session, share * timestep_frame_seconds(display->refresh_rate));
    ticker_follow_run(&play->ticker);
    bool running = !status.minimised && ticker_is_running(&play->ticker);
    ticker_pass_time(&play->ticker, running && play->was_running ? now - play->last_frame : 0);
    bool animating = display_run_scenery(display, session, now);
    display->stale |= session_autosave(session) || animating;
    bool notice_over = notices_expire(&session->notices, now);
    display->stale |= graphics_poll(&display->graphics) || running || notice_over;
    if (status.minimised)
        display->stale = true;
    else if (display->stale && !session->quit)
        play->failed = !display_draw(display, session, &play->input, now, &play->failure);

    // A view's first frame compiles shaders, and the player has seen nothing until it is done.
    play->last_frame = play->was_running && !display->warmed_up ? now : clock_seconds();
    play->was_running = running;
    return running || ((display->stale || animating) && !status.minimised) ||
           background_solver_is_busy(&session->editor.background);
}

static void wait_for_frame(Play *play, bool moving) {
    Display *display = &play->display;
    bool watches = graphics_watches(&display->graphics) || play->session.editor.watch.count;
    if (!moving)
        window_poll(display->window, watches              ? WATCH_SECONDS
                                     : play->pads.present ? IDLE_WITH_PAD_SECONDS
                                                          : IDLE_SECONDS);
    double now = clock_seconds();
    play->next_frame = timestep_next_frame(play->next_frame, now, display->refresh_rate);
    clock_sleep(play->next_frame - now);
    driver_drain_queue();
}

bool play_frame(Play *play) {
    bool moving = update(play);
    if (play->failed || play->session.quit) return false;
    if (!moving) devtools_idle(&play->display.devtools);
    wait_for_frame(play, moving);
    return true;
}
