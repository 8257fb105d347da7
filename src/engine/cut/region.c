#include "engine/cut/region.h"

#include <math.h>

// A colour that is out by less than half a level rounds to the same or the next.
static const float TOLERANCE = 0.5f / 255;
static const float FURTHEST_PIXEL = 1 << 24;

static int input_of(const Tape *tape, Rate rate) {
    for (int i = tape->first[rate]; i < tape->first[rate + 1]; i++)
        if (tape->nodes[i].op == OP_INPUT) return i;
    return -1;
}

static void begin(Classifier *c, const Tape *tape, float scale) {
    c->tape = tape;
    c->scale = scale;
    c->x = input_of(tape, RATE_COLUMN);
    c->y = input_of(tape, RATE_PIXEL);
    c->left = c->right = 0;
    c->operations = tape->first[RATE_COLUMN];
}

void classifier_begin_exactly(Classifier *c, const Tape *tape, const float *values, float scale) {
    begin(c, tape, scale);
    for (int i = 0; i < tape->first[RATE_COLUMN]; i++)
        c->ranges[i] = range_exactly(values[i]);
}

void classifier_begin(Classifier *c, const Tape *tape, const TapeInputs *inputs, float scale) {
    begin(c, tape, scale);
    for (int i = 0; i < tape->first[RATE_COLUMN]; i++)
        if (tape->nodes[i].op == OP_INPUT)
            c->ranges[i] = range_exactly(inputs->values[(int)tape->nodes[i].value]);
    range_run(tape->nodes, 0, tape->first[RATE_COLUMN], c->ranges);
}

// A rectangle reaches half a pixel past its pixels' centres. So what is proved of it stays true
// however `at` lies within a pixel.
static void run_rate(Classifier *c, Rate rate, float from, float to) {
    float min = from / c->scale, max = to / c->scale, half = (max - min) / 2;
    int input = rate == RATE_COLUMN ? c->x : c->y;
    if (input >= 0)
        c->ranges[input] = (Range){min, max, min + half, rate == RATE_COLUMN ? half : 0,
                                   rate == RATE_COLUMN ? 0 : half};
    range_run(c->tape->nodes, c->tape->first[rate], c->tape->first[rate + 1], c->ranges);
    c->operations += c->tape->first[rate + 1] - c->tape->first[rate];
}

// Where alpha is 1, its own range need not widen a colour that it multiplies.
static Range opaque_channel(const Classifier *c, int channel) {
    NodeId id = c->tape->color[channel], alpha = c->tape->color[3];
    Node node = c->tape->nodes[id];
    if (node.op == OP_MULTIPLY && (node.a == alpha || node.b == alpha))
        id = node.a == alpha ? node.b : node.a;
    return id == alpha ? range_exactly(1) : range_saturate(c->ranges[id]);
}

static void fit_gradient(const Classifier *c, Region *region) {
    PixelRect rect = region->rect;
    float half_width = (float)(rect.right - rect.left) / 2,
          half_height = (float)(rect.bottom - rect.top) / 2;
    for (int i = 0; i < 3; i++) {
        Range channel = opaque_channel(c, i);
        float across = region->across.raw[i] = channel.dx / half_width;
        float down = region->down.raw[i] = channel.dy / half_height;
        region->color.raw[i] = channel.center - across * ((float)rect.left + half_width) -
                               down * ((float)rect.top + half_height);
        if (!(channel.error <= region->error)) region->error = channel.error;
    }
}

static void run_over(Classifier *c, PixelRect rect) {
    if (rect.left != c->left || rect.right != c->right)
        run_rate(c, RATE_COLUMN, (float)rect.left, (float)rect.right);
    c->left = rect.left;
    c->right = rect.right;
    run_rate(c, RATE_PIXEL, (float)rect.top, (float)rect.bottom);
}

Region classify(Classifier *c, PixelRect rect) {
    run_over(c, rect);
    bool empty = true;
    for (int i = 0; i < 4; i++)
        empty &= c->ranges[c->tape->color[i]].max < TOLERANCE;
    Range opacity = c->ranges[c->tape->color[3]];
    if (empty) return (Region){rect, REGION_EMPTY, .settled = true};
    if (!(opacity.min > 1 - TOLERANCE))
        return (Region){rect, REGION_BLENDED,
                        .settled = opacity.min > TOLERANCE && opacity.max < 1 - TOLERANCE};
    Region fill = {rect, REGION_FILL, .settled = true};
    fit_gradient(c, &fill);
    return fill.error < TOLERANCE ? fill : (Region){rect, REGION_OPAQUE};
}

bool classify_fill_again(Classifier *c, Region *fill) {
    run_over(c, fill->rect);
    fill->error = 0;
    fit_gradient(c, fill);
    return fill->error < TOLERANCE;
}

float classifier_opacity_at(Classifier *c, vec2s pixel) {
    run_rate(c, RATE_COLUMN, pixel.x, pixel.x);
    run_rate(c, RATE_PIXEL, pixel.y, pixel.y);
    c->left = c->right = 0;
    Range opacity = c->ranges[c->tape->color[3]];
    return c->tape->paint_skipped ? opacity.max : opacity.min;
}

// Coverage reaches half a pixel past an edge.
PixelRect classifier_bounds(const Classifier *c) {
    int sides[4];
    for (int i = 0; i < 4; i++) {
        Range side = c->ranges[c->tape->bounds[i]];
        float pixel =
            i < 2 ? floorf(side.min * c->scale - 0.5f) : ceilf(side.max * c->scale + 0.5f);
        sides[i] = (int)fmaxf(-FURTHEST_PIXEL, fminf(pixel, FURTHEST_PIXEL));
    }
    return (PixelRect){sides[0], sides[1], sides[2], sides[3]};
}

bool region_absorbs(Region *region, const Region *other) {
    if (region->kind != other->kind || region->kind != REGION_FILL)
        return region->kind == other->kind;
    PixelRect rect = other->rect;
    float half_width = (float)(rect.right - rect.left) / 2,
          half_height = (float)(rect.bottom - rect.top) / 2;
    float error = region->error;
    for (int i = 0; i < 3; i++) {
        float across = region->across.raw[i] - other->across.raw[i],
              down = region->down.raw[i] - other->down.raw[i];
        float apart = region->color.raw[i] - other->color.raw[i] +
                      across * ((float)rect.left + half_width) +
                      down * ((float)rect.top + half_height);
        error = fmaxf(error, other->error + fabsf(apart) + fabsf(across) * half_width +
                                 fabsf(down) * half_height);
    }
    if (error < TOLERANCE) region->error = error;
    return error < TOLERANCE;
}
