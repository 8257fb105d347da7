#include "game/view/marks.h"

#include "engine/draw/text.h"
#include "engine/draw/ui.h"
#include "game/view/side/side.h"

#include <math.h>

enum { RED = 0xff3b4e, AMBER = 0xffb020, INK = 0x2b2140 };

typedef struct {
    const Scene *scene;
    const FrameInput *frame;
    DrawList *list;
} Canvas;

static vec2s pixel_of(const Canvas *canvas, Point point) {
    const Scene *scene = canvas->scene;
    return canvas->frame->view == VIEW_DIORAMA
               ? diorama_pixel(&scene->diorama, &scene->effects, canvas->frame, point)
               : side_pixel(&scene->effects, canvas->frame, point);
}

// What is impossible is crossed out, and what was only not found has a question mark. A mark that
// is above the picture shows at its top.
static void draw_mark(const Canvas *canvas, Point point, Verdict verdict, const char *label) {
    DrawList *list = canvas->list;
    float radius = fmaxf(10, fminf(list->width, list->height) / 24), line = radius / 4;
    vec2s at = pixel_of(canvas, point);
    if (at.x < -list->width || at.x > 2 * list->width) return;
    at.y = fmaxf(at.y, radius);
    Color color = color_hex(verdict == VERDICT_IMPOSSIBLE ? RED : AMBER);
    TextStyle style = {radius * 1.5f, color, color_hex(INK), ALIGN_CENTER};
    draw_box(list, rect_around(at.x, at.y, radius + line / 2, radius + line / 2),
             (BoxStyle){color_hex(INK), 2 * radius, .border = 2 * line});
    draw_box(list, rect_around(at.x, at.y, radius, radius),
             (BoxStyle){color, radius, .border = line});
    draw_text(list, verdict == VERDICT_IMPOSSIBLE ? "×" : "?", at.x, at.y, style);
    style.size = radius;
    draw_text(list, label, at.x, at.y - 1.8f * radius, style);
}

void marks_draw(const Scene *scene, const FrameInput *frame, const Solution *solution,
                DrawList *overlay) {
    enum { NEAR = 40 * BLOCK_WIDTH };
    Canvas canvas = {scene, frame, overlay};
    for (size_t i = 0; i < solution->missed.count; i++) {
        MissedCoin coin = solution->missed.items[i];
        if (fabs(coin.place.x - frame->run->state.x) < NEAR)
            draw_mark(&canvas, coin.place, coin.verdict, "");
    }
    if (solution->finish == VERDICT_FOUND) return;
    Point eye = {solution->furthest.x, solution->furthest.y - EYE_LIFT};
    draw_mark(&canvas, eye, solution->finish,
              solution->finish == VERDICT_IMPOSSIBLE ? "No way to finish" : "No way on found");
}
