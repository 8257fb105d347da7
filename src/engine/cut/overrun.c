#include "engine/cut/overrun.h"

static const float NOTICEABLE = 0.04f; // opacity
enum { MAX_OPERATIONS_A_SIDE = 100000 };

// Halves whatever is not surely empty until the middle of some part is painted. A point is
// tried, and not the whole part, because a blade of grass may cover no whole pixel.
static bool find_paint(Classifier *c, PixelRect r, vec2s *where) {
    if (rect_is_empty(r) || c->operations > MAX_OPERATIONS_A_SIDE ||
        classify(c, r).kind == REGION_EMPTY)
        return false;
    int x = r.left + (r.right - r.left) / 2, y = r.top + (r.bottom - r.top) / 2;
    vec2s middle = {{(float)x + 0.5f, (float)y + 0.5f}};
    *where = (vec2s){{middle.x / c->scale, middle.y / c->scale}};
    if (classifier_opacity_at(c, middle) > NOTICEABLE) return true;
    if (rect_area(r) == 1) return false;
    bool wide = r.right - r.left > r.bottom - r.top;
    return find_paint(c, (PixelRect){r.left, r.top, wide ? x : r.right, wide ? r.bottom : y},
                      where) ||
           find_paint(c, (PixelRect){wide ? x : r.left, wide ? r.top : y, r.right, r.bottom},
                      where);
}

bool overrun_find(Classifier *classifier, PixelRect visible, vec2s *where) {
    PixelRect in = classifier_bounds(classifier), all = visible;
    const PixelRect sides[] = {{all.left, all.top, all.right, in.top},
                               {all.left, in.top, in.left, in.bottom},
                               {in.right, in.top, all.right, in.bottom},
                               {all.left, in.bottom, all.right, all.bottom}};
    for (int i = 0; i < 4; i++) {
        classifier->operations = 0;
        if (find_paint(classifier, rect_intersection(sides[i], visible), where)) return true;
    }
    return false;
}
