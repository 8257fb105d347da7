#include "engine/cut/occlusion.h"

enum { GROUP_SIZE = 16, USUAL_OCCLUDERS = 4096 };

void occlusion_clear(Occlusion *o) {
    o->occluders.count = o->groups.count = o->nearby.count = 0;
    o->failed = !array_reserve(&o->occluders, USUAL_OCCLUDERS) ||
                !array_reserve(&o->groups, USUAL_OCCLUDERS) ||
                !array_reserve(&o->nearby, 4 * USUAL_OCCLUDERS);
}

void occlusion_free(Occlusion *o) {
    array_free(&o->occluders);
    array_free(&o->groups);
    array_free(&o->nearby);
}

void occlusion_add(Occlusion *o, Occluder occluder, bool starts_group) {
    size_t number = o->occluders.count;
    o->failed |= !array_push(&o->occluders, occluder) || !array_reserve(&o->groups, 1);
    if (o->failed) return;
    OccluderGroup *next = o->groups.items + o->groups.count;
    if (!starts_group && o->groups.count && number - next[-1].first < GROUP_SIZE)
        next[-1] =
            (OccluderGroup){rect_union(next[-1].rect, occluder.rect), next[-1].first, number + 1};
    else
        o->groups.items[o->groups.count++] = (OccluderGroup){occluder.rect, number, number + 1};
}

static bool overlap(PixelRect a, PixelRect b) {
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

// The caller has made room.
static void push_overlapping(Occlusion *o, const Occluder *from, size_t count, PixelRect rect) {
    Occluder *to = o->nearby.items + o->nearby.count;
    for (const Occluder *end = from + count; from < end; from++) {
        *to = *from;
        to += overlap(from->rect, rect);
    }
    o->nearby.count = (size_t)(to - o->nearby.items);
}

void occlusion_focus(Occlusion *o, PixelRect area) {
    o->nearby.count = 0;
    o->failed |= !array_reserve(&o->nearby, o->occluders.count);
    for (const OccluderGroup *group = o->groups.items;
         !o->failed && group < o->groups.items + o->groups.count; group++)
        if (overlap(group->rect, area))
            push_overlapping(o, o->occluders.items + group->first, group->end - group->first, area);
}

// The hidden part whose removal gains most, or an empty rectangle. Drops from the end of `nearby`
// those that are too small ever to matter.
static PixelRect best_hole(Occlusion *o, size_t first, PixelRect rect, const Clipping *clipping) {
    PixelRect best = {0};
    float best_gain = 0;
    size_t kept = first;
    for (size_t i = first; i < o->nearby.count; i++) {
        Occluder occluder = o->nearby.items[i];
        PixelRect hole = rect_intersection(rect, occluder.rect);
        int pieces = (hole.top > rect.top) + (hole.bottom < rect.bottom) + (hole.left > rect.left) +
                     (hole.right < rect.right);
        if (pieces == 0) return hole;
        float area = rect_area(hole), gain = area - (float)(pieces - 1) * clipping->quad_cost;
        bool must_go = occluder.layer == clipping->layer;
        if (must_go && gain <= 0) gain = 1 / (1 - gain);
        if (gain > best_gain) best = hole, best_gain = gain;
        if (must_go || gain > 0 || 4 * area > clipping->quad_cost)
            o->nearby.items[kept++] = occluder;
    }
    o->nearby.count = kept;
    return best;
}

// Against those of `nearby` from `first` on.
static void clip(Occlusion *o, size_t first, PixelRect rect, const Clipping *clipping) {
    size_t own = o->nearby.count;
    o->failed |= !array_reserve(&o->nearby, own - first);
    if (!o->failed) push_overlapping(o, o->nearby.items + first, own - first, rect);
    PixelRect hole = best_hole(o, own, rect, clipping);
    if (rect_is_empty(hole)) {
        clipping->keep(clipping->context, rect);
    } else {
        const PixelRect pieces[] = {{rect.left, rect.top, rect.right, hole.top},
                                    {rect.left, hole.top, hole.left, hole.bottom},
                                    {hole.right, hole.top, rect.right, hole.bottom},
                                    {rect.left, hole.bottom, rect.right, rect.bottom}};
        for (int i = 0; i < 4; i++)
            if (!rect_is_empty(pieces[i])) clip(o, own, pieces[i], clipping);
    }
    o->nearby.count = own;
}

void occlusion_clip(Occlusion *o, PixelRect rect, const Clipping *clipping) {
    if (o->nearby.count)
        clip(o, 0, rect, clipping);
    else
        clipping->keep(clipping->context, rect);
}
