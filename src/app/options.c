#include "app/options.h"

#include "game/view/original/original.h"

enum { DEFAULT_WIDTH = 1920, DEFAULT_HEIGHT = 1080 };

void options_frame_size(const Options *options, int *width, int *height) {
    bool strip = options->view == VIEW_ORIGINAL;
    *width = options->width ? options->width : strip ? ORIGINAL_WIDTH : DEFAULT_WIDTH;
    *height = options->height ? options->height : strip ? ORIGINAL_HEIGHT : DEFAULT_HEIGHT;
}
