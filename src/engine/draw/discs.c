#include "engine/draw/discs.h"

enum { PAIR = 2 };

static Instance pair(Disc first, Disc second) {
    Color color = second.color;
    return (Instance){{first.x, first.y, first.radius, first.part},
                      {second.x, second.y, second.radius, second.part},
                      first.color,
                      {color.r, color.g, color.b, color.a}};
}

void draw_discs(DrawList *list, const Disc *discs, int count) {
    Instance *instance = draw_instances(list, SHAPE_DISC, PAIR, (count + 1) / PAIR);
    if (!instance) return;
    list->riders += count / PAIR;
    for (int i = 0; i + 1 < count; i += PAIR)
        *instance++ = pair(discs[i], discs[i + 1]);
    if (count % PAIR) *instance = pair(discs[count - 1], (Disc){0});
}
