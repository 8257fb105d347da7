#include "app/capture/wav_writer.h"

#include "app/capture/soundtrack.h"
#include "engine/base/array.h"
#include "engine/platform/files.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the file is a copy of memory");

enum {
    FRAME_BYTES = 2 * sizeof(int16_t),
    MAX_WAV_FRAMES = (MAX_WAV_MINUTES * 60 + AUDIO_ENDING_SECONDS) * AUDIO_RATE,
    FADE_FRAMES = AUDIO_RATE / 100,
};

// The start of the file, which has no padding.
typedef struct {
    char riff[4];
    uint32_t bytes_to_follow;
    char wave_format[8];
    uint32_t format_bytes;
    uint16_t encoding, channels;
    uint32_t rate, bytes_per_second;
    uint16_t frame_bytes, sample_bits;
    char data[4];
    uint32_t data_bytes;
} WavHeader;

_Static_assert(sizeof(WavHeader) == 44, "the size of a WAV file's header");
enum { HEADER_SAMPLES = sizeof(WavHeader) / sizeof(int16_t) };

struct WavWriter {
    const char *path;
    ARRAY(int16_t) file; // room for the header, then the samples
    int64_t last_frame;  // of the music's ending, or 0
    bool failed;
    Error error;
    Audio audio;
};

static bool refuse_length(const char *path, Error *error) {
    return error_at(error, path, 0, "the run is longer than the limit of %d minutes of sound",
                    MAX_WAV_MINUTES);
}

static int64_t frames_of(const WavWriter *writer) {
    return (int64_t)(writer->file.count - HEADER_SAMPLES) / 2;
}

static bool render_until(WavWriter *writer, int64_t frames) {
    if (frames > MAX_WAV_FRAMES) return refuse_length(writer->path, &writer->error);
    int64_t more = frames - frames_of(writer);
    if (more <= 0) return true;
    int16_t *samples = array_extend(&writer->file, 2 * (size_t)more);
    if (!samples) return error_at(&writer->error, writer->path, 0, "out of memory");
    audio_render(&writer->audio, samples, (int)more);
    return true;
}

WavWriter *wav_writer_open(const char *path, double seconds, Error *error) {
    bool fits = seconds <= MAX_WAV_MINUTES * 60 || refuse_length(path, error);
    if (!fits || !file_check_writable(path, error)) return NULL;
    WavWriter *writer = calloc(1, sizeof *writer);
    if (!writer || !array_reserve(&writer->file, HEADER_SAMPLES)) {
        free(writer);
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    writer->file.count = HEADER_SAMPLES;
    writer->path = path;
    return writer;
}

void wav_writer_hear(WavWriter *writer, const Run *run, int mown_tufts) {
    if (run->events.happened & EVENT_FINISH)
        writer->last_frame = frames_of(writer) + AUDIO_ENDING_SECONDS * AUDIO_RATE;
    writer->failed = !render_until(writer, soundtrack_hear(&writer->audio, run, mown_tufts));
}

bool wav_writer_check(const WavWriter *writer, Error *error) {
    if (writer->failed) *error = writer->error;
    return !writer->failed;
}

// Music that simply stopped would end on a click.
static void fade_out(int16_t *samples, int64_t frames) {
    for (int left = 0; left < FADE_FRAMES && left < frames; left++)
        for (int side = 0; side < 2; side++) {
            int16_t *sample = &samples[2 * (frames - 1 - left) + side];
            *sample = (int16_t)(*sample * left / FADE_FRAMES);
        }
}

bool wav_writer_save(WavWriter *writer, Error *error) {
    writer->failed = writer->failed || !render_until(writer, writer->last_frame);
    if (!wav_writer_check(writer, error)) return false;
    uint32_t bytes = (uint32_t)frames_of(writer) * FRAME_BYTES;
    WavHeader header = {
        .riff = {'R', 'I', 'F', 'F'},
        .bytes_to_follow = sizeof(WavHeader) - offsetof(WavHeader, wave_format) + bytes,
        .wave_format = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
        .format_bytes = offsetof(WavHeader, data) - offsetof(WavHeader, encoding),
        .encoding = 1, // integer PCM
        .channels = 2,
        .rate = AUDIO_RATE,
        .bytes_per_second = AUDIO_RATE * FRAME_BYTES,
        .frame_bytes = FRAME_BYTES,
        .sample_bits = 16,
        .data = {'d', 'a', 't', 'a'},
        .data_bytes = bytes,
    };
    memcpy(writer->file.items, &header, sizeof header);
    fade_out(writer->file.items + HEADER_SAMPLES, frames_of(writer));
    return file_write(writer->path, writer->file.items, sizeof header + bytes, error);
}

void wav_writer_close(WavWriter *writer) {
    if (writer) array_free(&writer->file);
    free(writer);
}
