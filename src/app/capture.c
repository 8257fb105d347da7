#include "app/capture.h"

#include "app/offscreen.h"
#include "app/pilot.h"
#include "app/sound_tape.h"
#include "app/trace.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "scene/lawn.h"

#include <stdio.h>

typedef struct {
    const Options *options;
    Pilot pilot;
    Run run;
    Ghost ghost;
    Offscreen offscreen;
    Picture picture; // open only for a screenshot
    SoundTape *tape; // only for --wav
    Lawn lawn;
} Capture;

static bool has_ended(const Capture *capture) {
    const Options *options = capture->options;
    const Run *run = &capture->run;
    if (options->ticks) return run->state.tick >= options->ticks;
    if (options->replay)
        return run->state.tick >= capture->pilot.replay.ticks || run->state.finished;
    if (options->autopilot && run->setup.mode == MODE_JOURNEY)
        return run->state.finished || run->state.tick >= REPLAY_TICKS_MOST;
    return run->state.tick >= run->rules.ticks_per_second; // a screenshot of the start
}

static bool record_sound(Capture *capture) {
    bool mows = capture->options->view == VIEW_DIORAMA;
    return tape_record(capture->tape, &capture->run,
                       mows ? lawn_mow(&capture->lawn, &capture->run) : 0);
}

static void play_through(Capture *capture) {
    const Options *options = capture->options;
    if (options->trace) trace_print_header();
    while (!has_ended(capture) && !signals_quit_requested()) {
        pilot_step(&capture->pilot, &capture->run, (Input){0});
        if (options->screenshot) ghost_follow(&capture->ghost, &capture->run);
        if (options->screenshot) scene_tick(&capture->picture.scene, &capture->run);
        if (options->trace) trace_print_row(&capture->run.state);
        if (options->trace && ferror(stdout)) return;
        if (capture->tape && !record_sound(capture)) return;
    }
    if (options->summary) trace_print_summary(&capture->run);
}

static bool save_screenshot(Capture *capture, Problem *problem) {
    const Options *options = capture->options;
    picture_compose(&capture->picture, &(Shot){.run = &capture->run,
                                               .ghost = ghost_showing(&capture->ghost),
                                               .alpha = 1,
                                               .view = options->view,
                                               .width = capture->offscreen.width,
                                               .height = capture->offscreen.height});
    return picture_draw(&capture->picture, problem) &&
           picture_save(&capture->picture, options->screenshot, problem);
}

// Whatever can fail is tried before a run that may be long.
static bool capture_outputs(Capture *capture, Problem *problem) {
    const Options *options = capture->options;
    if (options->wav) {
        int64_t ticks = options->ticks ? options->ticks : capture->pilot.replay.ticks;
        double seconds = (double)ticks / capture->run.rules.ticks_per_second;
        capture->tape = tape_open(options->wav, seconds, problem);
        if (!capture->tape) return false;
    }
    if (options->screenshot &&
        (!file_check_writable(options->screenshot, problem) ||
         !offscreen_open(&capture->offscreen, &capture->picture, options, problem)))
        return false;
    play_through(capture);
    bool saved = pilot_save_recording(&capture->pilot, problem);
    if (options->wav) saved = saved && tape_save(capture->tape, problem);
    if (options->screenshot) {
        saved = saved && save_screenshot(capture, problem);
        offscreen_close(&capture->offscreen, &capture->picture);
    }
    return saved;
}

bool capture_run(const Options *options, Problem *problem) {
    Capture capture = {.options = options};
    if (!pilot_open(&capture.pilot, options, problem)) return false;
    bool done = pilot_load_rival(&capture.pilot, options->ghost, &capture.ghost, problem);
    if (done) {
        capture.run = run_start(capture.pilot.setup);
        pilot_rejoin(&capture.pilot, &capture.run);
        done = capture_outputs(&capture, problem);
    }
    tape_close(capture.tape);
    ghost_free(&capture.ghost);
    pilot_close(&capture.pilot);
    return done;
}
