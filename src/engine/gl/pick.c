#include "engine/gl/pick.h"

#include <glad/gles2.h>

enum { FAINTEST_ALPHA = 24 };

// The instance with this number in the whole list.
static Picked instance_at(const DrawList *list, int number) {
    const Batch *batch = list->batches.items;
    for (; number >= batch->count; batch++)
        number -= batch->count;
    return (Picked){batch, number};
}

// Draws the list from one instance on, over nothing. The list's first batch is put back afterwards.
static bool draw_from(Renderer *renderer, Pass pass, Picked first, Error *error) {
    DrawList rest = *pass.list;
    size_t skipped = (size_t)(first.batch - rest.batches.items);
    rest.background = (Color){0};
    rest.batches.items += skipped;
    rest.batches.count -= skipped;
    Batch whole = *first.batch;
    rest.batches.items->offset += (size_t)first.instance * whole.shape->params.size;
    rest.batches.items->count -= first.instance;
    pass.list = &rest;
    glBindFramebuffer(GL_FRAMEBUFFER, pass.target->framebuffer);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    bool drawn = renderer_draw(renderer, pass, error);
    *rest.batches.items = whole;
    return drawn;
}

// The fewer instances are drawn, the less of the pixel they cover, so a binary search finds the
// last one that covers any.
bool pick_pixel(Renderer *renderer, Pass pass, Target *scratch, vec2s pixel, Picked *picked,
                Error *error) {
    const DrawList *list = pass.list;
    int width = (int)list->width, height = (int)list->height;
    int x = (int)pixel.x, y = height - 1 - (int)pixel.y;
    *picked = (Picked){0};
    if (x < 0 || x >= width || y < 0 || y >= height) return true;
    bool drawn = target_resize(scratch, (TargetOptions){width, height}, error);
    pass.target = scratch;
    pass.debug_view = DEBUG_NONE;
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, y, 1, 1);
    for (int low = 0, high = list->count; drawn && low < high;) {
        int middle = low + (high - low) / 2;
        uint8_t rgba[4] = {0};
        drawn = draw_from(renderer, pass, instance_at(list, middle), error);
        glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
        if (rgba[3] >= FAINTEST_ALPHA) {
            *picked = instance_at(list, middle);
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    glDisable(GL_SCISSOR_TEST);
    return drawn;
}
