#include "app/sound_tape.h"

#include "audio/audio.h"
#include "platform/files.h"

#include <stddef.h>
#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a Wav is saved as it lies in memory");

enum {
    FRAME_BYTES = 2 * sizeof(int16_t),
    FRAMES_AT_MOST = (TAPE_MINUTES_MOST * 60 + AUDIO_ENDING_SECONDS) * AUDIO_RATE,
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

struct SoundTape {
    const char *path;
    Wav *wav;
    int64_t frames, capacity;
    int64_t ending_ends; // a frame, or 0
    bool failed;
    Problem problem;
    Audio audio;
};

static bool refuse_length(const char *path, Problem *problem) {
    return problem_at(problem, path, 0, "the run is longer than the limit of %d minutes of sound",
                      TAPE_MINUTES_MOST);
}

static bool render_until(SoundTape *tape, int64_t frames) {
    if (frames > FRAMES_AT_MOST) return refuse_length(tape->path, &tape->problem);
    if (frames > tape->capacity || !tape->wav) {
        Wav *grown = realloc(tape->wav, sizeof(Wav) + (size_t)(frames + frames / 2) * FRAME_BYTES);
        if (!grown) return problem_at(&tape->problem, tape->path, 0, "out of memory");
        tape->wav = grown;
        tape->capacity = frames + frames / 2;
    }
    if (frames <= tape->frames) return true;
    audio_render(&tape->audio, tape->wav->samples + 2 * tape->frames, (int)(frames - tape->frames));
    tape->frames = frames;
    return true;
}

SoundTape *tape_open(const char *path, double seconds, Problem *problem) {
    bool fits = seconds <= TAPE_MINUTES_MOST * 60 || refuse_length(path, problem);
    if (!fits || !file_check_writable(path, problem)) return NULL;
    SoundTape *tape = calloc(1, sizeof *tape);
    if (!tape) {
        problem_at(problem, path, 0, "out of memory");
        return NULL;
    }
    tape->path = path;
    audio_listen(&tape->audio, (Listening){.music = USUAL_VOLUME, .effects = USUAL_VOLUME});
    return tape;
}

bool tape_record(SoundTape *tape, const Run *run, int mown_tufts) {
    audio_follow(&tape->audio, run->setup.mode, &run->state);
    audio_hear(&tape->audio, &run->state, &run->events, mown_tufts);
    if (run->events.happened & EVENT_FINISH)
        tape->ending_ends = tape->frames + AUDIO_ENDING_SECONDS * AUDIO_RATE;
    tape->failed = !render_until(tape, run->state.tick * AUDIO_RATE / run->rules.ticks_per_second);
    return !tape->failed;
}

// Music that simply stopped would end on a click.
static void fade_out(int16_t *samples, int64_t frames) {
    for (int left = 0; left < FADE_FRAMES && left < frames; left++)
        for (int side = 0; side < 2; side++) {
            int16_t *sample = &samples[2 * (frames - 1 - left) + side];
            *sample = (int16_t)(*sample * left / FADE_FRAMES);
        }
}

bool tape_save(SoundTape *tape, Problem *problem) {
    if (tape->failed || !render_until(tape, tape->ending_ends)) {
        *problem = tape->problem;
        return false;
    }
    uint32_t bytes = (uint32_t)tape->frames * FRAME_BYTES;
    *tape->wav = (Wav){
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
    fade_out(tape->wav->samples, tape->frames);
    return file_write(tape->path, tape->wav, sizeof(Wav) + bytes, problem);
}

void tape_close(SoundTape *tape) {
    if (tape) free(tape->wav);
    free(tape);
}
