#include "app/graphics/offscreen.h"

bool offscreen_open(Offscreen *offscreen, Graphics *graphics, const Options *options,
                    Error *error) {
    options_frame_size(options, &offscreen->width, &offscreen->height);
    if (!headless_open(&offscreen->context, error)) return false;
    if (!graphics_open(graphics, headless_gl_function, options, error)) {
        headless_close(&offscreen->context);
        return false;
    }
    offscreen->target = (Target){0};
    graphics->target = &offscreen->target;
    if (target_resize(&offscreen->target, (TargetOptions){offscreen->width, offscreen->height},
                      error))
        return true;
    offscreen_close(offscreen, graphics);
    return false;
}

void offscreen_close(Offscreen *offscreen, Graphics *graphics) {
    target_close(&offscreen->target);
    graphics_close(graphics);
    headless_close(&offscreen->context);
}
