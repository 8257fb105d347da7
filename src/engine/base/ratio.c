#include "engine/base/ratio.h"

#include <math.h>

enum { GROUP_SIZE = 8 };

static const double STUDENT_T = 2.1, BIAS = 0.01;

static TimePair group_times(const TimePair *pairs) {
    TimePair best = *pairs;
    for (int i = 1; i < GROUP_SIZE; i++)
        best = (TimePair){fminf(best.a, pairs[i].a), fminf(best.b, pairs[i].b)};
    return best;
}

Ratio ratio_estimate(const TimePair *pairs, size_t count) {
    size_t groups = count / GROUP_SIZE;
    double a = 0, b = 0, squares = 0;
    for (size_t i = 0; i < groups; i++) {
        TimePair group = group_times(pairs + i * GROUP_SIZE);
        a += group.a;
        b += group.b;
    }
    for (size_t i = 0; i < groups; i++) {
        TimePair group = group_times(pairs + i * GROUP_SIZE);
        squares += pow(group.a / a - group.b / b, 2);
    }
    double margin = exp(STUDENT_T * sqrt(squares * (double)groups / (double)(groups - 1)) + BIAS);
    return (Ratio){a / b, a / b / margin, a / b * margin};
}
