#include "app/capture/capture.h"

#include "app/capture/trace.h"
#include "app/capture/wav_writer.h"
#include "app/graphics/offscreen.h"
#include "app/run/tick.h"
#include "engine/platform/files.h"
#include "engine/platform/signals.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const Options *options;
    InputSource source;
    Run run;
    Race race;
    Offscreen offscreen;
    Graphics graphics; // open only for a screenshot; its scene works without that
    WavWriter *writer; // only for --wav
} Capture;

static bool has_ended(const Capture *capture) {
    const Options *options = capture->options;
    const Run *run = &capture->run;
    if (options->ticks) return run->state.tick >= options->ticks;
    if (options->replay)
        return run->state.tick >= capture->source.replay.ticks || run->state.finished;
    if (options->autopilot && capture->source.route.ticks) // it may not reach the finish
        return run->state.tick >= capture->source.route.ticks;
    if (options->autopilot && rules_have_finish(&run->rules))
        return run->state.finished || run->state.tick >= MAX_REPLAY_TICKS;
    return run->state.tick >= run->rules.ticks_per_second; // a screenshot of the start
}

// Only now is the mode known, as a ghost brings its own.
static bool check_ends(const Options *options, Setup setup, Error *error) {
    Rules rules = rules_for(setup);
    bool ends =
        options->ticks || options->replay || (options->autopilot && rules_have_finish(&rules));
    if (ends || !(options->trace || options->summary || options->wav)) return true;
    error_set(error, "beholder: this run would never end: add --ticks N or --replay FILE");
    error->bad_usage = true;
    return false;
}

static Followers followers_of(Capture *capture) {
    const Options *options = capture->options;
    bool needs_scene = options->screenshot || (options->wav && options->view == VIEW_DIORAMA);
    return (Followers){.race = options->screenshot ? &capture->race : NULL,
                       .scene = needs_scene ? &capture->graphics.scene : NULL,
                       .view = options->view,
                       .hear = options->wav ? wav_writer_hear : NULL,
                       .listener = capture->writer};
}

// False if the run was cut short.
static bool play_through(Capture *capture, Error *error) {
    const Options *options = capture->options;
    Followers followers = followers_of(capture);
    signals_catch();
    if (options->trace) trace_print_header();
    while (!has_ended(capture)) {
        if (signals_quit_requested())
            return error_set(error, "interrupted at tick %" PRId64 "; no file was replaced",
                             capture->run.state.tick);
        tick_run(&capture->run, &capture->source, (Input){0}, &followers);
        if (options->trace) trace_print_row(&capture->run.state);
        if (options->trace && ferror(stdout))
            return error_set(error, "cannot write to standard output: %s", strerror(errno));
        if (options->wav && !wav_writer_check(capture->writer, error)) return false;
    }
    if (options->summary) trace_print_summary(&capture->run);
    return true;
}

// The start of a run is worth keeping, but not in place of a whole one.
static void save_partial_recording(const InputSource *source) {
    const RecordFile *file = &source->file;
    if (!file->path || source->recording.ticks == 0) return;
    Path beside;
    Error error;
    bool taken = file_has_contents(file->path);
    if (taken ? record_file_save_beside(file, &source->recording, &beside, &error)
              : record_file_save(file, &source->recording, &error))
        fprintf(stderr, "%s: holds the run so far\n", taken ? beside.text : file->path);
    else
        fprintf(stderr, "%s\n", error.text);
}

static bool save_screenshot(Capture *capture, Error *error) {
    const Options *options = capture->options;
    graphics_compose(&capture->graphics,
                     &(FrameInput){.run = &capture->run,
                                   .rivals = race_rivals(&capture->race, capture->run.setup, false),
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
    bool complete = play_through(capture, error);
    if (!complete) save_partial_recording(&capture->source);
    bool saved = complete && input_source_finish_recording(&capture->source, error);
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
    bool done = input_source_load_ghosts(&capture.source, options, &capture.race, error) &&
                check_ends(options, capture.source.setup, error);
    if (done) {
        capture.run = run_start(capture.source.setup);
        input_source_rejoin(&capture.source, &capture.run);
        done = capture_outputs(&capture, error);
    }
    wav_writer_close(capture.writer);
    race_free(&capture.race);
    input_source_close(&capture.source);
    return done;
}
