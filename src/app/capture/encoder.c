#include "app/capture/encoder.h"

#include "engine/platform/clock.h"
#include "engine/platform/signals.h"
#include "game/music/audio.h"

#include <assert.h>
#include <errno.h>
#include <math.h>

enum { MAX_ARGUMENTS = 64 };
static const double POLL_SECONDS = 0.01;

typedef struct {
    const char *items[MAX_ARGUMENTS];
    int count;
} Command;

typedef struct {
    char text[PATH_SIZE + sizeof "file:"];
} Url;

#define ADD(command, ...) add(command, (const char *const[]){__VA_ARGS__, NULL})

static void add(Command *command, const char *const *arguments) {
    for (; *arguments; arguments++) {
        assert(command->count + 1 < MAX_ARGUMENTS);
        command->items[command->count++] = *arguments;
    }
}

// Without -xerror, ffmpeg can report success after a failed write.
static Command ffmpeg_command(void) {
    Command command = {0};
    ADD(&command, "ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y");
    return command;
}

// ffmpeg would take a bare name with a dash or a colon for an option or a protocol.
static Url url_of(const Path *path) {
    Url url;
    snprintf(url.text, sizeof url.text, "file:%s", path->text);
    return url;
}

static bool start(Encoder *encoder, const Command *command, Error *error) {
    if (child_start(&encoder->ffmpeg, command->items)) return true;
    if (errno != ENOENT) return error_set(error, "cannot start ffmpeg: %s", os_error_text());
    return error_set(error, "--video needs ffmpeg, which is not on the PATH. To install it:\n"
                            "  Debian, Ubuntu   sudo apt install ffmpeg\n"
                            "  macOS            brew install ffmpeg\n"
                            "  Windows          winget install Gyan.FFmpeg\n"
                            "  elsewhere        https://ffmpeg.org/download.html");
}

static bool interrupted(const Encoder *encoder, Error *error) {
    return error_at(error, encoder->options.path, 0, "not written: interrupted");
}

// Ctrl+C reaches ffmpeg too, and is then the true cause of its failure.
static bool wait_for_ffmpeg(Encoder *encoder, Error *error) {
    int status;
    while ((status = child_finish(&encoder->ffmpeg)) == CHILD_RUNNING && !signals_quit_requested())
        clock_sleep(POLL_SECONDS);
    if (signals_quit_requested()) return interrupted(encoder, error);
    return status == 0 || error_at(error, encoder->options.path, 0,
                                   "not written: ffmpeg failed with status %d", status);
}

static bool start_encoding(Encoder *encoder, Error *error) {
    EncoderOptions options = encoder->options;
    char size[32], fps[16];
    snprintf(size, sizeof size, "%dx%d", options.width, options.height);
    snprintf(fps, sizeof fps, "%d", options.fps);
    Url pictures = url_of(&encoder->pictures), palette = url_of(&encoder->companion);
    Command command = ffmpeg_command();
    ADD(&command, "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", size, "-framerate",
        fps, "-i", "pipe:0");
    add(&command, options.format->encode);
    ADD(&command, pictures.text);
    if (!options.format->has_sound)
        ADD(&command, "-vf", "palettegen", "-c:v", "rawvideo", "-f", "nut", palette.text);
    return start(encoder, &command, error);
}

static bool start_joining(Encoder *encoder, double fade_seconds, Error *error) {
    EncoderOptions options = encoder->options;
    double seconds = (double)encoder->sound_frames / AUDIO_RATE;
    char rate[16], fades[96];
    snprintf(rate, sizeof rate, "%d", AUDIO_RATE);
    snprintf(fades, sizeof fades, "afade=in:d=10ms,afade=out:st=%.0fms:d=%.0fms",
             fmax(seconds - fade_seconds, 0) * 1000, fade_seconds * 1000);
    Url pictures = url_of(&encoder->pictures), companion = url_of(&encoder->companion),
        joined = url_of(&encoder->joined);
    Command command = ffmpeg_command();
    ADD(&command, "-i", pictures.text);
    if (options.format->has_sound)
        ADD(&command, "-f", "s16le", "-ar", rate, "-ac", "2", "-i", companion.text, "-af", fades);
    else
        ADD(&command, "-i", companion.text);
    add(&command, options.format->join);
    ADD(&command, joined.text);
    return start(encoder, &command, error);
}

bool encoder_open(Encoder *encoder, EncoderOptions options, Error *error) {
    *encoder = (Encoder){options};
    if (!file_check_writable(options.path, error) ||
        !temp_file_create(&encoder->pictures, options.path, error) ||
        !temp_file_create(&encoder->companion, options.path, error) ||
        !start_encoding(encoder, error))
        return false;
    if (!options.format->has_sound) return true;
    encoder->sound = fopen(encoder->companion.text, "wb");
    return encoder->sound || file_cannot_write(options.path, error);
}

void encoder_close(Encoder *encoder) {
    child_kill(&encoder->ffmpeg);
    if (encoder->sound) fclose(encoder->sound);
    encoder->sound = NULL;
    temp_file_remove(&encoder->pictures);
    temp_file_remove(&encoder->companion);
    temp_file_remove(&encoder->joined);
}

bool encoder_add_frame(Encoder *encoder, const uint8_t *pixels, Error *error) {
    if (signals_quit_requested()) return interrupted(encoder, error);
    size_t size = (size_t)encoder->options.width * (size_t)encoder->options.height * 3;
    encoder->frames++;
    if (fwrite(pixels, 1, size, encoder->ffmpeg.input) == size) return true;
    return wait_for_ffmpeg(encoder, error) &&
           error_at(error, encoder->options.path, 0, "not written: ffmpeg stopped early");
}

bool encoder_add_sound(Encoder *encoder, const int16_t *samples, int frames, Error *error) {
    encoder->sound_frames += frames;
    return fwrite(samples, 2 * sizeof *samples, (size_t)frames, encoder->sound) == (size_t)frames ||
           file_cannot_write(encoder->options.path, error);
}

bool encoder_save(Encoder *encoder, double fade_seconds, Error *error) {
    const char *path = encoder->options.path;
    if (encoder->sound && fflush(encoder->sound) != 0) return file_cannot_write(path, error);
    return wait_for_ffmpeg(encoder, error) && temp_file_create(&encoder->joined, path, error) &&
           start_joining(encoder, fade_seconds, error) && wait_for_ffmpeg(encoder, error) &&
           temp_file_commit(&encoder->joined, path, error);
}
