#include "app/capture/capture.h"

#include "app/capture/trace.h"
#include "app/capture/wav_writer.h"
#include "app/graphics/offscreen.h"
#include "app/input_source.h"
#include "engine/platform/files.h"
#include "engine/platform/signals.h"
#include "game/view/diorama/lawn.h"

#include <stdio.h>

typedef struct {
    const Options *options;
    InputSource source;
    Run run;
    Ghost ghost;
    Offscreen offscreen;
    Graphics graphics; // open only for a screenshot
    WavWriter *writer; // only for --wav
    Lawn lawn;
} Capture;

static bool has_ended(const Capture *capture) {
    const Options *options = capture->options;
    const Run *run = &capture->run;
    if (options->ticks) return run->state.tick >= options->ticks;
    if (options->replay)
        return run->state.tick >= capture->source.replay.ticks || run->state.finished;
    if (options->autopilot && run->setup.mode == MODE_JOURNEY)
        return run->state.finished || run->state.tick >= MAX_REPLAY_TICKS;
    return run->state.tick >= run->rules.ticks_per_second; // a screenshot of the start
}

static bool record_sound(Capture *capture) {
    bool mows = capture->options->view == VIEW_DIORAMA;
    return wav_writer_record(capture->writer, &capture->run,
                             mows ? lawn_mow(&capture->lawn, &capture->run) : 0);
}

static void play_through(Capture *capture) {
    const Options *options = capture->options;
    if (options->trace) trace_print_header();
    while (!has_ended(capture) && !signals_quit_requested()) {
        input_source_step(&capture->source, &capture->run, (Input){0});
        if (options->screenshot) ghost_follow(&capture->ghost, &capture->run);
        if (options->screenshot) scene_tick(&capture->graphics.scene, &capture->run);
        if (options->trace) trace_print_row(&capture->run.state);
        if (options->trace && ferror(stdout)) return;
        if (capture->writer && !record_sound(capture)) return;
    }
    if (options->summary) trace_print_summary(&capture->run);
}

static bool save_screenshot(Capture *capture, Error *error) {
    const Options *options = capture->options;
    graphics_compose(&capture->graphics, &(FrameInput){.run = &capture->run,
                                                       .ghost = ghost_showing(&capture->ghost),
                                                       .alpha = 1,
                                                       .view = options->view,
                                                       .width = capture->offscreen.width,
                                                       .height = capture->offscreen.height});
    return graphics_draw(&capture->graphics, error) &&
           graphics_save(&capture->graphics, options->screenshot, error);
}

// Whatever can fail is tried before a run that may be long.
static bool capture_outputs(Capture *capture, Error *error) {
    const Options *options = capture->options;
    if (options->wav) {
        int64_t ticks = options->ticks ? options->ticks : capture->source.replay.ticks;
        double seconds = (double)ticks / capture->run.rules.ticks_per_second;
        capture->writer = wav_writer_open(options->wav, seconds, error);
        if (!capture->writer) return false;
    }
    if (options->screenshot &&
        (!file_check_writable(options->screenshot, error) ||
         !offscreen_open(&capture->offscreen, &capture->graphics, options, error)))
        return false;
    play_through(capture);
    bool saved = input_source_save_recording(&capture->source, error);
    if (options->wav) saved = saved && wav_writer_save(capture->writer, error);
    if (options->screenshot) {
        saved = saved && save_screenshot(capture, error);
        offscreen_close(&capture->offscreen, &capture->graphics);
    }
    return saved;
}

bool capture_run(const Options *options, Error *error) {
    Capture capture = {.options = options};
    if (!input_source_open(&capture.source, options, error)) return false;
    bool done = input_source_load_rival(&capture.source, options->ghost, &capture.ghost, error);
    if (done) {
        capture.run = run_start(capture.source.setup);
        input_source_rejoin(&capture.source, &capture.run);
        done = capture_outputs(&capture, error);
    }
    wav_writer_close(capture.writer);
    ghost_free(&capture.ghost);
    input_source_close(&capture.source);
    return done;
}
