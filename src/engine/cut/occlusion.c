#include "engine/cut/occlusion.h"

enum { USUAL_OCCLUDERS = 16384 };

void occlusion_begin(Occlusion *occlusion, int width) {
    occlusion->occluders.count = 0;
    memset(occlusion->bins, 0, sizeof occlusion->bins);
    for (occlusion->bin_shift = 5; width >> occlusion->bin_shift >= OCCLUSION_BINS;)
        occlusion->bin_shift++;
}

bool occlusion_add(Occlusion *occlusion, PixelRect rect, int layer) {
    if (!array_reserve(&occlusion->occluders,
                       occlusion->occluders.count ? OCCLUSION_BINS : USUAL_OCCLUDERS))
        return false;
    for (int bin = rect.left >> occlusion->bin_shift;
         bin <= (rect.right - 1) >> occlusion->bin_shift; bin++) {
        occlusion->occluders.items[occlusion->occluders.count++] =
            (Occluder){rect, layer, occlusion->bins[bin]};
        occlusion->bins[bin] = (int)occlusion->occluders.count;
    }
    return true;
}

// The hidden part whose removal gains most, or an empty rectangle.
static PixelRect best_hole(const Occlusion *occlusion, PixelRect rect, const Clipping *clipping) {
    PixelRect best = {0};
    float best_gain = 0;
    for (int bin = rect.left >> occlusion->bin_shift;
         bin <= (rect.right - 1) >> occlusion->bin_shift; bin++)
        for (int i = occlusion->bins[bin]; i;) {
            const Occluder *occluder = &occlusion->occluders.items[i - 1];
            i = occluder->next;
            if (occluder->rect.top >= rect.bottom || occluder->rect.bottom <= rect.top) continue;
            PixelRect hole = rect_intersection(rect, occluder->rect);
            if (hole.left >= hole.right) continue;
            int pieces = (hole.top > rect.top) + (hole.bottom < rect.bottom) +
                         (hole.left > rect.left) + (hole.right < rect.right);
            if (pieces == 0) return hole;
            float gain = rect_area(hole) - (float)(pieces - 1) * clipping->quad_cost;
            if (occluder->layer == clipping->layer && gain <= 0) gain = 1 / (1 - gain);
            if (gain > best_gain) best = hole, best_gain = gain;
        }
    return best;
}

void occlusion_clip(const Occlusion *occlusion, PixelRect rect, const Clipping *clipping) {
    PixelRect hole = best_hole(occlusion, rect, clipping);
    if (rect_is_empty(hole)) {
        clipping->keep(clipping->context, rect);
        return;
    }
    const PixelRect pieces[] = {{rect.left, rect.top, rect.right, hole.top},
                                {rect.left, hole.top, hole.left, hole.bottom},
                                {hole.right, hole.top, rect.right, hole.bottom},
                                {rect.left, hole.bottom, rect.right, rect.bottom}};
    for (int i = 0; i < 4; i++)
        if (!rect_is_empty(pieces[i])) occlusion_clip(occlusion, pieces[i], clipping);
}
