// post [PICTURE.png]: two passes. The second reads the first through shaders/ripple.frag.
#include "engine/engine.h"

#include <stdio.h>

static const Shape RIPPLE = EFFECT("ripple.frag");

static bool draw(const LoopFrame *frame, Error *error) {
    DrawList *list = frame->list;
    int width = (int)list->width, height = (int)list->height;
    list->background = color_hex(0x3a2f55);
    draw_circle(list,
                (Circle){{{width / 2.0f, height * 0.3f}}, height / 5.0f, color_hex(0xffd23f)});
    draw_text(list, "Reflections", width / 2.0f, height * 0.42f,
              (TextStyle){height / 6.0f, color_hex(0xfffaf0), color_hex(0x3a2f55), ALIGN_CENTER});
    if (!target_resize(frame->offscreen, (TargetOptions){width, height}, error) ||
        !renderer_draw(frame->renderer, (Pass){list, frame->offscreen}, error))
        return false;

    draw_list_begin(list, width, height);
    draw_effect(list, &RIPPLE, (EffectInputs){.iTime = (float)frame->seconds});
    Pass post = {list, frame->screen, {{"iChannel0", frame->offscreen}}};
    return renderer_draw(frame->renderer, post, error);
}

static void report(const char *message) {
    fprintf(stderr, "%s\n", message);
}

int main(int argc, char **argv) {
    LoopOptions options = {"Post effect", draw, .shaders = EXAMPLE_SHADERS,
                           .screenshot = argc > 1 ? argv[1] : NULL, .report = report};
    Error error;
    if (main_loop_run(options, &error)) return 0;
    report(error.text);
    return 1;
}
