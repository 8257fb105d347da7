#include "app/offscreen.h"

bool offscreen_open(Offscreen *offscreen, Picture *picture, const Options *options,
                    Problem *problem) {
    options_frame_size(options, &offscreen->width, &offscreen->height);
    if (!headless_open(&offscreen->context, problem)) return false;
    if (!picture_open(picture, headless_gl_function, options, problem)) {
        headless_close(&offscreen->context);
        return false;
    }
    if (target_open(&offscreen->target, offscreen->width, offscreen->height, problem)) return true;
    offscreen_close(offscreen, picture);
    return false;
}

void offscreen_close(Offscreen *offscreen, Picture *picture) {
    target_close(&offscreen->target);
    picture_close(picture);
    headless_close(&offscreen->context);
}
