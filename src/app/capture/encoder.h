// Makes a video file with ffmpeg, in two passes so that memory does not grow with its length. The
// first encodes frames as they come, while the sound, or a GIF's palette, goes to a file of its
// own. The second joins the two. A zeroed Encoder can be closed.
#pragma once

#include "app/capture/video_format.h"
#include "engine/platform/child.h"
#include "engine/platform/temp_file.h"

typedef struct {
    const char *path; // must outlive the encoder
    const VideoFormat *format;
    int width, height, fps;
} EncoderOptions;

typedef struct {
    EncoderOptions options;
    Child ffmpeg;
    Path pictures, companion, joined; // temporary files; the companion is the sound or the palette
    FILE *sound;
    int64_t frames, sound_frames; // the two need not end together
} Encoder;

// Close it whatever the result.
bool encoder_open(Encoder *encoder, EncoderOptions options, Error *error);
void encoder_close(Encoder *encoder);

// RGB rows from the top.
bool encoder_add_frame(Encoder *encoder, const uint8_t *pixels, Error *error);

// Left and right samples in turn, at AUDIO_RATE. Only for a format that has sound.
bool encoder_add_sound(Encoder *encoder, const int16_t *samples, int frames, Error *error);

// Only this touches the file at the path. The sound fades over its last `fade_seconds`.
bool encoder_save(Encoder *encoder, double fade_seconds, Error *error);
