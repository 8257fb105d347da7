// The kinds of file that --video writes, and what ffmpeg is told for each: see encoder.h.
#pragma once

#include <stdbool.h>

enum { MAX_VIDEO_FPS = 240 };

typedef struct {
    const char *extension;
    int default_fps, max_fps;
    int default_width, default_height; // 0 for the usual size of a frame
    bool even_sides;
    bool has_sound;                          // or else it has a palette
    const char *const *encode, *const *join; // the arguments of each pass, up to a NULL
} VideoFormat;

// By the extension, in any letter case; MP4 for a stream that has none. NULL if there is no such
// format.
const VideoFormat *video_format_of(const char *path);
