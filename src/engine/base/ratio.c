#include "engine/base/ratio.h"

#include <math.h>

// Neighbouring pairs share their noise, so the interval comes from the sums of groups.
enum { GROUP_SIZE = 8 };

// Two copies of the same code differ a little for good, by where they lie in memory. No number of
// pairs would show that, so the interval allows for it.
static const double MAX_BIAS = 0.01;

typedef struct {
    double a, b;
} Sums;

static Sums sums_of(const TimePair *pairs, size_t count) {
    Sums sums = {0};
    for (size_t i = 0; i < count; i++)
        sums = (Sums){sums.a + pairs[i].a, sums.b + pairs[i].b};
    return sums;
}

// The 97.5th percentile of Student's t, to within 1% from 7 degrees of freedom on.
static double student_t(double degrees) {
    return 1.96 + 2.8 / degrees;
}

// The variance of the ratio's logarithm is by the delta method.
Ratio ratio_estimate(const TimePair *pairs, size_t count) {
    Sums total = sums_of(pairs, count);
    size_t groups = count / GROUP_SIZE;
    double squares = 0, degrees = (double)groups - 1;
    for (size_t i = 0; i < groups; i++) {
        size_t first = i * GROUP_SIZE;
        Sums group = sums_of(pairs + first, i + 1 < groups ? GROUP_SIZE : count - first);
        squares += pow(group.a / total.a - group.b / total.b, 2);
    }
    double ratio = total.a / total.b;
    double margin = exp(student_t(degrees) * sqrt(squares * (degrees + 1) / degrees) + MAX_BIAS);
    return (Ratio){ratio, ratio / margin, ratio * margin};
}
