#include "engine/cut/range.h"

#include <math.h>

static const float HUGE_VALUE = 1e18f; // stands for infinity, and its square is still finite
static const float PI = 3.14159265f;

// A GPU rounds in its own way. Allowing for that also makes a hash as unknown as it should be.
static const float ROUNDING = 0x1p-22f, SINE_ERROR = 0x1p-11f;

static float lesser(float a, float b) {
    return b < a ? b : a;
}

static float greater(float a, float b) {
    return b > a ? b : a;
}

static Range between(float min, float max) {
    return (Range){min, max, (min + max) / 2, .error = (max - min) / 2};
}

static Range anything(void) {
    return between(-HUGE_VALUE, HUGE_VALUE);
}

static float radius(Range a) {
    return fabsf(a.dx) + fabsf(a.dy) + a.error;
}

// Narrows the interval by the slopes, and allows for rounding. Whole numbers are exact.
static inline Range finish(Range a) {
    if (!(a.min > -HUGE_VALUE && a.max < HUGE_VALUE)) return anything();
    if (a.min == a.max && fabsf(a.min) < 0x1p24f && a.min == (float)(int)a.min)
        return range_exactly(a.min);
    float slack = ROUNDING * greater(-a.min, a.max);
    if (!(2 * a.error <= a.max - a.min + 4 * slack)) return between(a.min - slack, a.max + slack);
    a.error += slack;
    float reach = radius(a);
    a.min = greater(a.min - slack, a.center - reach);
    a.max = lesser(a.max + slack, a.center + reach);
    return a;
}

static Range negate(Range a) {
    return (Range){-a.max, -a.min, -a.center, -a.dx, -a.dy, a.error};
}

static inline Range add(Range a, Range b) {
    return finish((Range){a.min + b.min, a.max + b.max, a.center + b.center, a.dx + b.dx,
                          a.dy + b.dy, a.error + b.error});
}

static inline Range multiply(Range a, Range b) {
    float p = a.min * b.min, q = a.min * b.max, r = a.max * b.min, s = a.max * b.max;
    return finish((Range){
        lesser(lesser(p, q), lesser(r, s)), greater(greater(p, q), greater(r, s)),
        a.center * b.center, a.center * b.dx + b.center * a.dx, a.center * b.dy + b.center * a.dy,
        fabsf(a.center) * b.error + fabsf(b.center) * a.error + radius(a) * radius(b)});
}

static Range absolute(Range a) {
    return a.min >= 0 ? a : a.max <= 0 ? negate(a) : between(0, greater(-a.min, a.max));
}

// A smooth function as its tangent at the centre. `bend` bounds its second derivative from below
// and above, and `result` its values.
static Range tangent(Range a, Range result, float value, float slope, float min_bend,
                     float max_bend) {
    float spread = radius(a) * radius(a) / 4, low = lesser(min_bend, 0) * spread,
          high = greater(max_bend, 0) * spread;
    return finish((Range){result.min, result.max, value + low + high, slope * a.dx, slope * a.dy,
                          fabsf(slope) * a.error + high - low});
}

static Range square(Range a) {
    Range size = absolute(a), result = {size.min * size.min, size.max * size.max};
    result = tangent(a, result, a.center * a.center, 2 * a.center, 2, 2);
    result.min = greater(result.min, 0);
    return result;
}

static Range square_root(Range a) {
    Range result = between(sqrtf(greater(a.min, 0)), sqrtf(greater(a.max, 0)));
    float low = lesser(a.min, a.center), root = sqrtf(greater(a.center, 0));
    if (low <= 0) return finish(result);
    return tangent(a, result, root, 0.5f / root, -0.25f / (low * sqrtf(low)), 0);
}

static Range reciprocal(Range a) {
    if (a.max < 0) return negate(reciprocal(negate(a)));
    float low = lesser(a.min, a.center);
    if (low <= 0) return a.min > 0 ? finish(between(1 / a.max, 1 / a.min)) : anything();
    return tangent(a, between(1 / a.max, 1 / a.min), 1 / a.center, -1 / (a.center * a.center), 0,
                   2 / (low * low * low));
}

static Range sine(Range a) {
    float slack = SINE_ERROR + 4 * ROUNDING * fabsf(a.center);
    Range all = between(-1 - slack, 1 + slack);
    if (radius(a) > PI / 2 || !(slack < 1)) return all;
    Range result = tangent(a, all, sinf(a.center), cosf(a.center), -1, 1);
    return add(result, between(-slack, slack));
}

// For exp2 and log2.
static Range rising(Op op, Range a) {
    if (op == OP_LOG2 && a.min <= 0)
        return between(-HUGE_VALUE, log2f(greater(a.max, 1)) + SINE_ERROR);
    if (op == OP_EXP2 && a.max > 50) return between(0, HUGE_VALUE);
    float min = (float)op_apply(op, a.min, 0, 0), max = (float)op_apply(op, a.max, 0, 0);
    float slack = 16 * ROUNDING * (greater(-min, max) + (op == OP_LOG2));
    return between(min - slack, max + slack);
}

// Away from its jump along the negative x axis, the angle is greatest and least at corners.
static Range angle(Range y, Range x) {
    if (y.min <= 0 && y.max >= 0 && x.min <= 0) return between(-PI - SINE_ERROR, PI + SINE_ERROR);
    float p = atan2f(y.min, x.min), q = atan2f(y.min, x.max), r = atan2f(y.max, x.min),
          s = atan2f(y.max, x.max);
    return between(lesser(lesser(p, q), lesser(r, s)) - SINE_ERROR,
                   greater(greater(p, q), greater(r, s)) + SINE_ERROR);
}

static Range fraction(Range a) {
    float whole = floorf(a.min);
    return whole == floorf(a.max) ? add(a, range_exactly(-whole)) : between(0, 1);
}

static Range triangle(Range a) {
    if (a.max - a.min >= 0.5f) return between(0, 0.5f);
    return absolute(add(a, range_exactly(-floorf((a.min + a.max) / 2) - 0.5f)));
}

// Of a - b, with only its interval. Slopes can tell which is less where the intervals overlap.
static inline Range difference(Range a, Range b) {
    float center = a.center - b.center,
          reach = fabsf(a.dx - b.dx) + fabsf(a.dy - b.dy) + a.error + b.error;
    reach += ROUNDING * (reach + fabsf(a.center) + fabsf(b.center));
    return (Range){greater(a.min - b.max, center - reach), lesser(a.max - b.min, center + reach)};
}

static inline Range minimum(Range a, Range b) {
    Range gap = difference(a, b);
    return gap.max <= 0   ? a
           : gap.min >= 0 ? b
                          : between(lesser(a.min, b.min), lesser(a.max, b.max));
}

static inline Range maximum(Range a, Range b) {
    Range gap = difference(a, b);
    return gap.min >= 0   ? a
           : gap.max <= 0 ? b
                          : between(greater(a.min, b.min), greater(a.max, b.max));
}

static Range truth(bool surely, bool surely_not) {
    return between(surely, !surely_not);
}

static Range either(Range a, Range b) {
    return between(lesser(a.min, b.min), greater(a.max, b.max));
}

static Range mix(Range a, Range b, Range share) {
    if (share.min == share.max && (share.min == 0 || share.min == 1)) return share.min == 0 ? a : b;
    Range result = add(a, multiply(add(b, negate(a)), share)), hull = finish(either(a, b));
    if (share.min < 0 || share.max > 1) return result;
    result.min = greater(result.min, hull.min);
    result.max = lesser(result.max, hull.max);
    return finish(result);
}

Range range_saturate(Range range) {
    return minimum(maximum(range, range_exactly(0)), range_exactly(1));
}

static inline Range apply(const Node *node, const Range *ranges) {
    Range a = ranges[node->a], b = ranges[node->b];
    switch ((Op)node->op) {
    case OP_CONSTANT: return range_exactly((float)node->value);
    case OP_ABS: return absolute(a);
    case OP_FLOOR: return between(floorf(a.min), floorf(a.max));
    case OP_FRACT: return fraction(a);
    case OP_TRIANGLE: return minimum(triangle(a), range_exactly(0.5f));
    case OP_SQRT: return square_root(a);
    case OP_SIN: return sine(a);
    case OP_EXP2:
    case OP_LOG2: return rising(node->op, a);
    case OP_ADD: return add(a, b);
    case OP_SUBTRACT: return add(a, negate(b));
    case OP_MULTIPLY: return node->a == node->b ? square(a) : multiply(a, b);
    case OP_DIVIDE: return multiply(a, reciprocal(b));
    case OP_MIN: return minimum(a, b);
    case OP_MAX: return maximum(a, b);
    case OP_LESS: return truth(difference(a, b).max < 0, difference(a, b).min >= 0);
    case OP_EQUAL: return truth(a.min == b.max && a.max == b.min, a.max < b.min || b.max < a.min);
    case OP_ATAN: return angle(a, b);
    case OP_TEXTURE: return between(0, 1);
    case OP_MIX: return mix(a, b, ranges[node->c]);
    case OP_SELECT:
        return a.min > 0 ? b : a.max <= 0 ? ranges[node->c] : either(b, ranges[node->c]);
    default: return anything();
    }
}

// Inlining everything keeps ranges in registers.
__attribute__((flatten)) void range_run(const Node *nodes, int first, int end, Range *ranges) {
    for (int i = first; i < end; i++)
        if (nodes[i].op != OP_INPUT) ranges[i] = apply(&nodes[i], ranges);
}
