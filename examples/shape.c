// shape [PICTURE.png]: a shape of one's own. Edit shaders/flower.glsl while it runs.
#include "engine/engine.h"

#include <stdio.h>
#include <stdlib.h>

// flower.glsl has these by name.
typedef struct {
    vec2s at;
    float petals, angle;
    Color color;
} Flower;

static const Shape FLOWER = {"flower.glsl", PARAMS(Flower, at, petals, angle, color)};

static bool draw(const LoopFrame *frame, Error *error) {
    static const uint32_t COLORS[] = {0xff7d8c, 0xa996ff, 0x5fd9f0};
    DrawList *list = frame->list;
    list->background = color_hex(0xfffaf0);
    list->scale = list->width / 7; // pixels in one of the shape's units
    for (int i = 0; i < 3; i++) {
        vec2s at = {{list->width * (0.2f + 0.3f * i), list->height / 2}};
        float angle = (float)frame->seconds / (2 + i);
        draw_shape(list, &FLOWER, &(Flower){at, 5 + 2 * i, angle, color_hex(COLORS[i])});
    }
    return renderer_draw(frame->renderer, (Pass){list, frame->screen}, error);
}

static void report(const char *message) {
    fprintf(stderr, "%s\n", message);
}

int main(int argc, char **argv) {
    const char *folder = getenv("SHADERS") ? getenv("SHADERS") : EXAMPLE_SHADERS;
    LoopOptions options = {"Shape", draw, .shaders = folder,
                           .screenshot = argc > 1 ? argv[1] : NULL, .report = report};
    Error error;
    if (main_loop_run(options, &error)) return 0;
    report(error.text);
    return 1;
}
