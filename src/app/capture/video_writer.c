#include "app/capture/video_writer.h"

#include "app/capture/encoder.h"
#include "app/capture/soundtrack.h"
#include "app/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { ENDING_SECONDS = 3, CHUNK_FRAMES = 1024 };

// Music that simply stopped would end on a click.
static const double CUT_FADE_SECONDS = 0.01, ENDING_FADE_SECONDS = 1.5;

struct VideoWriter {
    const Options *options;
    Graphics *graphics;
    int64_t last_tick;
    Encoder encoder;
    Progress progress;
    int64_t sound_made, sound_due; // in frames of sound, since the run began
    Audio audio;
};

void video_frame_size(const Options *options, int *width, int *height) {
    const VideoFormat *format = video_format_of(options->video);
    options_frame_size(options, width, height);
    if (!options->width && format->default_width && options->view != VIEW_ORIGINAL) {
        *width = format->default_width;
        *height = format->default_height;
    }
    if (format->even_sides) {
        *width += *width % 2;
        *height += *height % 2;
    }
}

VideoWriter *video_writer_open(const Options *options, Graphics *graphics, int64_t last_tick,
                               Error *error) {
    VideoWriter *writer = calloc(1, sizeof *writer);
    if (!writer) return error_at(error, options->video, 0, "out of memory"), NULL;
    writer->options = options;
    writer->graphics = graphics;
    writer->last_tick = last_tick;
    EncoderOptions video = {options->video, video_format_of(options->video)};
    video.fps = options->fps ? options->fps : video.format->default_fps;
    video_frame_size(options, &video.width, &video.height);
    if (encoder_open(&writer->encoder, video, error)) return writer;
    video_writer_close(writer);
    return NULL;
}

void video_writer_close(VideoWriter *writer) {
    if (!writer) return;
    progress_clear(&writer->progress);
    encoder_close(&writer->encoder);
    free(writer);
}

void video_writer_hear(VideoWriter *writer, const Run *run, int mown_tufts) {
    if (writer->encoder.sound) writer->sound_due = soundtrack_hear(&writer->audio, run, mown_tufts);
}

// The sound before --from is made too, as its notes and echoes reach into the video.
static bool write_sound(VideoWriter *writer, const Run *run, Error *error) {
    bool wanted = run->state.tick > writer->options->from;
    while (writer->encoder.sound && writer->sound_made < writer->sound_due) {
        int16_t samples[2 * CHUNK_FRAMES];
        int64_t missing = writer->sound_due - writer->sound_made;
        int frames = missing < CHUNK_FRAMES ? (int)missing : CHUNK_FRAMES;
        audio_render(&writer->audio, samples, frames);
        writer->sound_made += frames;
        if (wanted && !encoder_add_sound(&writer->encoder, samples, frames, error)) return false;
    }
    return true;
}

static bool write_frame(VideoWriter *writer, const FrameInput *frame, Error *error) {
    graphics_compose(writer->graphics, frame);
    if (!graphics_draw(writer->graphics, error)) return false;
    uint8_t *pixels = target_read(frame->width, frame->height);
    if (!pixels) return error_at(error, writer->options->video, 0, "out of memory");
    bool written = encoder_add_frame(&writer->encoder, pixels, error);
    free(pixels);
    return written;
}

// How many ticks the next frame is ahead of the run. It is exact when the two meet.
static double next_frame_lead(const VideoWriter *writer, const Run *run) {
    int fps = writer->encoder.options.fps;
    return (double)((writer->options->from - run->state.tick) * fps +
                    writer->encoder.frames * run->rules.ticks_per_second) /
           fps;
}

static bool write_next_frame(VideoWriter *writer, FrameInput frame, Error *error) {
    double lead = next_frame_lead(writer, frame.run);
    frame.alpha = (float)fmin(1 + lead, 1);
    frame.linger = (float)fmax(lead, 0) / (float)frame.run->rules.ticks_per_second;
    return write_frame(writer, &frame, error);
}

static void show_progress(VideoWriter *writer, const Run *run) {
    int64_t from = writer->options->from, tick = run->state.tick;
    if (tick < from)
        progress_show(&writer->progress, "Seeking", (double)tick / (double)from);
    else
        progress_show(&writer->progress, "Rendering",
                      writer->last_tick ? (double)(tick - from) / (double)(writer->last_tick - from)
                                        : run_progress(run));
}

bool video_writer_draw(VideoWriter *writer, FrameInput frame, Error *error) {
    show_progress(writer, frame.run);
    while (next_frame_lead(writer, frame.run) <= 0)
        if (!write_next_frame(writer, frame, error)) return false;
    return write_sound(writer, frame.run, error);
}

bool video_writer_save(VideoWriter *writer, FrameInput frame, Error *error) {
    const Run *run = frame.run;
    EncoderOptions video = writer->encoder.options;
    if (writer->encoder.frames == 0)
        return error_at(error, video.path, 0,
                        "not written: --from is %" PRId64 ", but the run ends at tick %" PRId64,
                        writer->options->from, run->state.tick);
    int ending = run->state.finished && !writer->options->ticks ? ENDING_SECONDS : 0;
    while (next_frame_lead(writer, run) < ending * run->rules.ticks_per_second)
        if (!write_next_frame(writer, frame, error)) return false;
    writer->sound_due += (int64_t)ending * AUDIO_RATE;
    progress_show(&writer->progress, "Finishing", 1);
    if (!write_sound(writer, run, error) ||
        !encoder_save(&writer->encoder, ending ? ENDING_FADE_SECONDS : CUT_FADE_SECONDS, error))
        return false;
    progress_clear(&writer->progress);
    int64_t frames = writer->encoder.frames;
    fprintf(stderr, "%s: %" PRId64 " frame%s of %dx%d, %.2f s\n", video.path, frames,
            frames == 1 ? "" : "s", video.width, video.height, (double)frames / video.fps);
    return true;
}
