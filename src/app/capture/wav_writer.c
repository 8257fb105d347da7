#include "app/capture/wav_writer.h"

#include "engine/platform/files.h"
#include "game/music/audio.h"

#include <stddef.h>
#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a Wav is saved as it lies in memory");

enum {
    FRAME_BYTES = 2 * sizeof(int16_t),
    MAX_WAV_FRAMES = (MAX_WAV_MINUTES * 60 + AUDIO_ENDING_SECONDS) * AUDIO_RATE,
    FADE_FRAMES = AUDIO_RATE / 100,
};

// The file's layout, which has no padding.
typedef struct {
    char riff[4];
    uint32_t bytes_to_follow;
    char wave_format[8];
    uint32_t format_bytes;
    uint16_t encoding, channels;
    uint32_t rate, bytes_a_second;
    uint16_t frame_bytes, sample_bits;
    char data[4];
    uint32_t data_bytes;
    int16_t samples[];
} Wav;

_Static_assert(sizeof(Wav) == 44, "the size of a WAV file's header");

struct WavWriter {
    const char *path;
    Wav *wav;
    int64_t frames, capacity;
    int64_t ending_ends; // a frame, or 0
    bool failed;
    Error error;
    Audio audio;
};

static bool refuse_length(const char *path, Error *error) {
    return error_at(error, path, 0, "the run is longer than the limit of %d minutes of sound",
                    MAX_WAV_MINUTES);
}

static bool render_until(WavWriter *writer, int64_t frames) {
    if (frames > MAX_WAV_FRAMES) return refuse_length(writer->path, &writer->error);
    if (frames > writer->capacity || !writer->wav) {
        Wav *grown =
            realloc(writer->wav, sizeof(Wav) + (size_t)(frames + frames / 2) * FRAME_BYTES);
        if (!grown) return error_at(&writer->error, writer->path, 0, "out of memory");
        writer->wav = grown;
        writer->capacity = frames + frames / 2;
    }
    if (frames <= writer->frames) return true;
    audio_render(&writer->audio, writer->wav->samples + 2 * writer->frames,
                 (int)(frames - writer->frames));
    writer->frames = frames;
    return true;
}

WavWriter *wav_writer_open(const char *path, double seconds, Error *error) {
    bool fits = seconds <= MAX_WAV_MINUTES * 60 || refuse_length(path, error);
    if (!fits || !file_check_writable(path, error)) return NULL;
    WavWriter *writer = calloc(1, sizeof *writer);
    if (!writer) {
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    writer->path = path;
    audio_listen(&writer->audio, (Listening){.music = USUAL_VOLUME, .effects = USUAL_VOLUME});
    return writer;
}

bool wav_writer_record(WavWriter *writer, const Run *run, int mown_tufts) {
    audio_follow(&writer->audio, run->setup.mode, &run->state);
    audio_hear(&writer->audio, &run->state, &run->events, mown_tufts);
    if (run->events.happened & EVENT_FINISH)
        writer->ending_ends = writer->frames + AUDIO_ENDING_SECONDS * AUDIO_RATE;
    writer->failed =
        !render_until(writer, run->state.tick * AUDIO_RATE / run->rules.ticks_per_second);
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
    if (writer->failed || !render_until(writer, writer->ending_ends)) {
        *error = writer->error;
        return false;
    }
    uint32_t bytes = (uint32_t)writer->frames * FRAME_BYTES;
    *writer->wav = (Wav){
        .riff = {'R', 'I', 'F', 'F'},
        .bytes_to_follow = sizeof(Wav) - offsetof(Wav, wave_format) + bytes,
        .wave_format = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
        .format_bytes = offsetof(Wav, data) - offsetof(Wav, encoding),
        .encoding = 1, // whole-number PCM
        .channels = 2,
        .rate = AUDIO_RATE,
        .bytes_a_second = AUDIO_RATE * FRAME_BYTES,
        .frame_bytes = FRAME_BYTES,
        .sample_bits = 16,
        .data = {'d', 'a', 't', 'a'},
        .data_bytes = bytes,
    };
    fade_out(writer->wav->samples, writer->frames);
    return file_write(writer->path, writer->wav, sizeof(Wav) + bytes, error);
}

void wav_writer_close(WavWriter *writer) {
    if (writer) free(writer->wav);
    free(writer);
}
