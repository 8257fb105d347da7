#include "app/capture/capture.h"

#include "app/capture/trace.h"
#include "app/capture/video_writer.h"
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
    Graphics graphics; // open only if `draws`; its scene works without that
    bool draws;
    WavWriter *wav;     // or NULL
    VideoWriter *video; // or NULL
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
    if (ends || !(options->trace || options->summary || options->wav || options->video))
        return true;
    error_set(error, "beholder: this run would never end: add %s--ticks N or --replay FILE",
              rules_have_finish(&rules) ? "--autopilot, " : "");
    error->bad_usage = true;
    return false;
}

static void hear(void *listener, const Run *run, int mown_tufts) {
    Capture *capture = listener;
    if (capture->wav) wav_writer_hear(capture->wav, run, mown_tufts);
    if (capture->video) video_writer_hear(capture->video, run, mown_tufts);
}

static Followers followers_of(Capture *capture) {
    const Options *options = capture->options;
    bool needs_scene = capture->draws || (options->wav && options->view == VIEW_DIORAMA);
    return (Followers){.race = capture->draws ? &capture->race : NULL,
                       .scene = needs_scene ? &capture->graphics.scene : NULL,
                       .view = options->view,
                       .hear = hear,
                       .listener = capture};
}

static FrameInput frame_of(Capture *capture) {
    return (FrameInput){.run = &capture->run,
                        .rivals = race_rivals(&capture->race, capture->run.setup, false),
                        .alpha = 1,
                        .view = capture->options->view,
                        .width = capture->offscreen.width,
                        .height = capture->offscreen.height};
}

// False if the run was cut short.
static bool play_through(Capture *capture, Error *error) {
    const Options *options = capture->options;
    Followers followers = followers_of(capture);
    if (options->trace) trace_print_header();
    while (!has_ended(capture)) {
        if (signals_quit_requested())
            return error_set(error, "interrupted at tick %" PRId64 "; no file was replaced",
                             capture->run.state.tick);
        if (capture->video && !video_writer_draw(capture->video, frame_of(capture), error))
            return false;
        tick_run(&capture->run, &capture->source, (Input){0}, &followers);
        if (options->trace) trace_print_row(&capture->run.state);
        if (options->trace && ferror(stdout))
            return error_set(error, "cannot write to standard output: %s", strerror(errno));
        if (capture->wav && !wav_writer_check(capture->wav, error)) return false;
    }
    if (options->summary) trace_print_summary(&capture->run);
    return true;
}

static void save_partial_recording(const InputSource *source) {
    const RecordFile *file = &source->file;
    if (!file->path || source->recording.ticks == 0) return;
    Path saved;
    Error error;
    if (record_file_save_partial(file, &source->recording, &saved, &error))
        fprintf(stderr, "%s: holds the run so far\n", saved.text);
    else
        fprintf(stderr, "%s\n", error.text);
}

static bool save_screenshot(Capture *capture, Error *error) {
    FrameInput frame = frame_of(capture);
    graphics_compose(&capture->graphics, &frame);
    return graphics_draw(&capture->graphics, error) &&
           graphics_save(&capture->graphics, capture->options->screenshot, error);
}

static bool open_graphics(Capture *capture, Error *error) {
    Options sized = *capture->options;
    if (sized.video) video_frame_size(capture->options, &sized.width, &sized.height);
    capture->draws = offscreen_open(&capture->offscreen, &capture->graphics, &sized, error);
    return capture->draws;
}

// Whatever can fail is tried before a run that may be long.
static bool open_outputs(Capture *capture, Error *error) {
    const Options *options = capture->options;
    int64_t ticks = options->ticks ? options->ticks : capture->source.replay.ticks;
    if (options->wav) {
        double seconds = (double)ticks / capture->run.rules.ticks_per_second;
        capture->wav = wav_writer_open(options->wav, seconds, error);
        if (!capture->wav) return false;
    }
    if (options->screenshot && !file_check_writable(options->screenshot, error)) return false;
    if ((options->screenshot || options->video) && !open_graphics(capture, error)) return false;
    signals_catch();
    if (!options->video) return true;
    capture->video = video_writer_open(options, &capture->graphics, ticks, error);
    return capture->video;
}

static bool capture_outputs(Capture *capture, Error *error) {
    if (!open_outputs(capture, error)) return false;
    if (!play_through(capture, error)) {
        save_partial_recording(&capture->source);
        return false;
    }
    return input_source_finish_recording(&capture->source, error) &&
           (!capture->wav || wav_writer_save(capture->wav, error)) &&
           (!capture->video || video_writer_save(capture->video, frame_of(capture), error)) &&
           (!capture->options->screenshot || save_screenshot(capture, error));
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
    video_writer_close(capture.video);
    wav_writer_close(capture.wav);
    if (capture.draws) offscreen_close(&capture.offscreen, &capture.graphics);
    race_free(&capture.race);
    input_source_close(&capture.source);
    return done;
}
