#include "app/capture/video_format.h"

#include "engine/platform/files.h"
#include "engine/platform/paths.h"

#include <strings.h>

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

// 4:2:0 is what every player takes. Untagged, each would guess the colour space from the size.
#define PLAYABLE_COLORS                                                                            \
    "-vf", "scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p", "-colorspace",        \
        "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv"

// clang-format off
static const VideoFormat FORMATS[] = {
    {".mp4", 60, MAX_VIDEO_FPS, .even_sides = true, .has_sound = true,
     .encode = ARGUMENTS(PLAYABLE_COLORS, "-c:v", "libx264", "-preset", "veryfast", "-crf", "18",
                         "-f", "mp4"),
     .join = ARGUMENTS("-c:v", "copy", "-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart",
                       "-f", "mp4")},
    {".webm", 60, MAX_VIDEO_FPS, .has_sound = true,
     .encode = ARGUMENTS(PLAYABLE_COLORS, "-c:v", "libvpx-vp9", "-deadline", "realtime",
                         "-cpu-used", "6", "-row-mt", "1", "-crf", "26", "-b:v", "0", "-f", "webm"),
     .join = ARGUMENTS("-c:v", "copy", "-c:a", "libopus", "-b:a", "128k", "-f", "webm")},
    // A GIF's delays are in hundredths of a second, and browsers stretch one of less than two.
    // Ordered dithering stays still from frame to frame, so it compresses.
    {".gif", 25, 50, 640, 360,
     .encode = ARGUMENTS("-c:v", "ffv1", "-f", "nut"),
     .join = ARGUMENTS("-lavfi", "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle",
                       "-f", "gif")},
};
// clang-format on

const VideoFormat *video_format_of(const char *path) {
    const char *extension = path_extension(path);
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++)
        if (strcasecmp(extension, FORMATS[i].extension) == 0) return &FORMATS[i];
    return !*extension && file_is_stream(path) ? FORMATS : NULL;
}
