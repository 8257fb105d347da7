// A range must hold every value that its expression takes. Random expressions, sampled at points.
#include "unit.h"

#include "engine/base/random.h"
#include "engine/cut/range.h"

#include <math.h>

enum { X, Y, FIRST_CONSTANT, FIRST_OPERATION = 8, NODES = 20 };

static uint64_t draws;

static float uniform(float min, float max) {
    return random_between(7, draws++, min, max);
}

static void make_expression(Node *nodes) {
    nodes[X] = nodes[Y] = (Node){OP_INPUT};
    for (int i = FIRST_CONSTANT; i < FIRST_OPERATION; i++)
        nodes[i] = (Node){OP_CONSTANT, .value = i % 2 ? uniform(-4, 4) : floorf(uniform(-1, 3))};
    for (int i = FIRST_OPERATION; i < NODES; i++) {
        nodes[i] = (Node){(uint8_t)uniform(OP_ABS, OP_SELECT + 1), 0, (NodeId)uniform(0, i),
                          (NodeId)uniform(0, i), (NodeId)uniform(0, i)};
        if (nodes[i].op == OP_TEXTURE) nodes[i].op = OP_MULTIPLY;
        if (nodes[i].op == OP_SELECT && nodes[i - 1].op != OP_LESS) nodes[i].op = OP_ADD;
        if (nodes[i].op == OP_SELECT) nodes[i].a = (NodeId)(i - 1);
    }
}

// Stops at the first value that GLSL leaves undefined. Returns how many nodes it checked.
static int check_point(const Node *nodes, const Range *ranges, float u, float v) {
    float values[NODES] = {ranges[X].center + u * ranges[X].dx,
                           ranges[Y].center + v * ranges[Y].dy};
    for (int i = FIRST_CONSTANT; i < NODES; i++) {
        Node n = nodes[i];
        float value = values[i] =
            (float)(n.op == OP_CONSTANT ? n.value
                                        : op_apply(n.op, values[n.a], values[n.b], values[n.c]));
        if (!(fabsf(value) < 1e9f)) return i;
        Range r = ranges[i];
        float slack = 1e-4f * (1 + fabsf(r.center) + fabsf(r.dx) + fabsf(r.dy));
        if (value < r.min - slack || value > r.max + slack ||
            fabsf(r.center + r.dx * u + r.dy * v - value) > r.error + slack)
            fail_msg("draw %d, operation %d: %g is outside %g to %g, or %g give or take %g",
                     (int)draws, n.op, value, r.min, r.max, r.center + r.dx * u + r.dy * v,
                     r.error);
    }
    return NODES;
}

TEST(a_range_holds_every_value_of_its_rectangle) {
    long checked = 0, sloped = 0;
    for (int round = 0; round < 60000; round++) {
        Node nodes[NODES];
        make_expression(nodes);
        float x = uniform(-5, 5), y = uniform(-5, 5), half = powf(10, uniform(-2.5f, 0.5f));
        Range ranges[NODES] = {{x - half, x + half, x, half}, {y - half, y + half, y, 0, half}};
        range_run(nodes, 0, NODES, ranges);
        for (int point = 0; point < 8; point++)
            checked += check_point(nodes, ranges, uniform(-0.99f, 0.99f), uniform(-0.99f, 0.99f)) -
                       FIRST_OPERATION;
        sloped += ranges[NODES - 1].dx != 0;
    }
    assert_true(checked > 2000000 && sloped > 3000);
}

TEST(slopes_know_that_a_number_less_itself_is_nothing) {
    const Node nodes[] = {{OP_INPUT}, {OP_SUBTRACT}};
    Range ranges[2] = {{-100, 100, 0, 100}};
    range_run(nodes, 0, 2, ranges);
    assert_true(ranges[1].min > -1e-3f && ranges[1].max < 1e-3f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_holds_every_value_of_its_rectangle),
        cmocka_unit_test(slopes_know_that_a_number_less_itself_is_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
