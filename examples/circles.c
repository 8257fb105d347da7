// circles [PICTURE.png]: two thousand circles in a spiral, in one draw call.
#include "engine/engine.h"

#include <math.h>
#include <stdio.h>

static bool draw(const LoopFrame *frame, Error *error) {
    DrawList *list = frame->list;
    list->background = color_hex(0x1c1650);
    for (int i = 0; i < 2000; i++) {
        float angle = i * 2.39996f + (float)frame->seconds / 4, out = 12 * sqrtf(i);
        vec2s at = {{list->width / 2 + out * cosf(angle), list->height / 2 + out * sinf(angle)}};
        draw_circle(list, (Circle){at, 4 + i / 400.0f, {255, 210 - i / 20, 63 + i / 12, 255}});
    }
    return renderer_draw(frame->renderer, (Pass){list, frame->screen}, error);
}

int main(int argc, char **argv) {
    LoopOptions options = {"Circles", draw, .screenshot = argc > 1 ? argv[1] : NULL};
    Error error;
    if (main_loop_run(options, &error)) return 0;
    fprintf(stderr, "%s\n", error.text);
    return 1;
}
