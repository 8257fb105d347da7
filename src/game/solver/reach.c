#include "game/solver/reach.h"

#include "engine/base/array.h"
#include "game/sim/contact.h"
#include "game/sim/course.h"
#include "game/sim/plant.h"

#include <math.h>

enum { SLACK = 6 }; // for what a jump gains by hanging, and by moving in whole ticks

// What the eye can leave from in one block.
typedef enum { FROM_GROUND, FROM_CLOUD, FROM_PLANT, FOOTHOLD_KINDS } Foothold;

typedef struct {
    const Rules *rules;
    double *ceilings;
    bool (*used)[FOOTHOLD_KINDS]; // for each block
    ARRAY(int) pending;           // blocks whose ceiling has risen
    bool out_of_memory;
} Bound;

static double lowest_top(const Tile *tile) {
    if (tile->ground == GROUND_GAP) return GAP_TOP;
    return tile->top + (tile->ground == GROUND_ROLLING ? ROLL_AMPLITUDE : 0);
}

// False if the block is a wall at that height, or the eye has drowned.
static bool enter(Bound *bound, int block, double y) {
    const Course *course = bound->rules->course;
    if (block < 0 || block >= course->length || y > WORLD_FLOOR + bound->rules->step_height)
        return false;
    if (y > lowest_top(&course->piece.tiles[block]) + bound->rules->step_height) return false;
    if (y < bound->ceilings[block]) {
        bound->ceilings[block] = y;
        bound->out_of_memory |= !array_push(&bound->pending, block);
    }
    return true;
}

// A flight that is at its top from the start until a real one would begin to fall.
static void fly(Bound *bound, int from, double y, double height) {
    const Rules *rules = bound->rules;
    double speed = rules->run_speed + MAX_CHAIN * rules->chain_speed;
    double level_ticks = rules->coyote_ticks + 1 + sqrt(2 * height / rules->gravity) +
                         2 * rules->hang_speed / rules->hang_gravity;
    double top = y - height - SLACK;
    enter(bound, from, top);
    for (int direction = -1; direction <= 1; direction += 2)
        for (int blocks = 1;; blocks++) {
            double distance = (blocks - 1) * BLOCK_WIDTH - 2 * rules->foot;
            double ticks = fmax(0, distance / speed - level_ticks);
            double speeding = fmin(ticks, rules->max_fall_speed / rules->gravity);
            double drop = rules->gravity * speeding * (ticks - speeding / 2);
            if (!enter(bound, from + direction * blocks, top + drop)) break;
        }
}

static bool first_use(Bound *bound, int block, Foothold foothold) {
    bool was_used = bound->used[block][foothold];
    bound->used[block][foothold] = true;
    return !was_used;
}

// Any ground under a ceiling can be landed on. A plant can be reached from the next block too.
static void use_footholds(Bound *bound, int block) {
    const Rules *rules = bound->rules;
    const Tile *tile = &rules->course->piece.tiles[block];
    double jump = rules->jump_speed * rules->jump_speed / (2 * rules->gravity);
    double ceiling = bound->ceilings[block];
    if (tile->ground != GROUND_GAP && first_use(bound, block, FROM_GROUND)) {
        double sunk = tile->ground == GROUND_PURPLE ? rules->max_fling_depth : 0;
        double risen = tile->ground == GROUND_ROLLING ? ROLL_AMPLITUDE : 0;
        fly(bound, block, tile->top + sunk - risen, jump + rules->fling_gain * sunk);
    }
    if (tile->cloud && ceiling <= tile->cloud_top + CLOUD_TOLERANCE &&
        first_use(bound, block, FROM_CLOUD))
        fly(bound, block, tile->cloud_top, jump);
    for (int near = block ? block - 1 : 0; near <= block + 1 && near < rules->course->length;
         near++) {
        tile = &rules->course->piece.tiles[near];
        if (tile->plant && ceiling <= tile->plant_y + STOMP_BELOW &&
            first_use(bound, near, FROM_PLANT))
            fly(bound, near, tile->plant_y - LUNGE_HEIGHT - STOMP_ABOVE,
                rules->plant_bounce_height);
    }
}

double *reach_ceilings(const Rules *rules) {
    const Course *course = rules->course;
    Bound bound = {.rules = rules,
                   .ceilings = malloc((size_t)course->length * sizeof *bound.ceilings),
                   .used = calloc((size_t)course->length, sizeof *bound.used)};
    bound.out_of_memory = !bound.ceilings || !bound.used;
    for (int block = 0; block < course->length && !bound.out_of_memory; block++)
        bound.ceilings[block] = INFINITY;
    if (!bound.out_of_memory) enter(&bound, course->start, course->piece.tiles[course->start].top);
    while (bound.pending.count > 0 && !bound.out_of_memory)
        use_footholds(&bound, bound.pending.items[--bound.pending.count]);
    array_free(&bound.pending);
    free((void *)bound.used);
    if (!bound.out_of_memory) return bound.ceilings;
    free(bound.ceilings);
    return NULL;
}

bool reach_allows_finish(const Course *course, const double *ceilings) {
    return isfinite(ceilings[course->finish]);
}

bool reach_allows_coin(const Course *course, const double *ceilings, Point coin) {
    for (int side = -1; side <= 1; side++) {
        int64_t block = block_at(coin.x + side * COIN_REACH);
        if (block >= course->length) block = course->length - 1;
        const Tile *tile = &course->piece.tiles[block];
        double floor = tile->ground == GROUND_PURPLE ? GAP_TOP : lowest_top(tile) + ROW_HEIGHT;
        double foot = coin.y + EYE_LIFT;
        if (foot + COIN_REACH >= ceilings[block] && foot - COIN_REACH <= floor) return true;
    }
    return false;
}
