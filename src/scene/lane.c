#include "scene/lane.h"

#include "scene/lane_life.h"
#include "scene/player.h"

#include <math.h>

enum { COURSE_PERCENT = 30 }; // of a tile: the height of a course of stone
static const float CAP_HEIGHT = 0.4f, COURSE_HEIGHT = COURSE_PERCENT / 100.0f;

static Pose course_pose(const Block *block, bool dark, int courses, int stage) {
    int16_t height = (int16_t)(courses * COURSE_PERCENT);
    if (block->rolling) return (Pose){MESH_POLE, MATERIAL_FLOAT, stage, {44, 44, height}};
    return (Pose){MESH_STONE, dark ? MATERIAL_SLATE : MATERIAL_STONE, stage, {78, 95, height}};
}

// Courses of stone stand in the water and the cap slides over the last of them, so that every
// height is made of the same few sprites.
static void add_column(Lineup *lineup, const Block *block, int64_t index) {
    int stage = set_stage(lineup->set, index);
    float top = set_height(block->top);
    vec3s at = set_place(lineup->set, 0, (double)index + 0.5, 0);
    for (int number = 0; at.z < top - CAP_HEIGHT; number++) {
        bool staggered = number == 0 && index % 2;
        int courses = !staggered && at.z + COURSE_HEIGHT < top - CAP_HEIGHT ? 2 : 1;
        lineup_fix(lineup, course_pose(block, (number + index) % 3 == 0, courses, stage), at, index,
                   TIER_BLOCK);
        at.z += (float)courses * COURSE_HEIGHT;
    }
    Geometry cap = block->purple ? PROP_PURPLE_CAP : block->rolling ? PROP_RAFT : PROP_GRASS_CAP;
    Pose pose = prop(cap, MATERIAL_TURF, stage, 100, 0);
    if (top < CAP_HEIGHT) pose.scale[2] = (int16_t)(20 * fmaxf(1, ceilf(5 * top / CAP_HEIGHT)));
    at.z = fmaxf(top, 0);
    lineup_fix(lineup, pose, at, index, TIER_BLOCK);
}

// Both are on the water, under everything in the lineup.
static void draw_footing(const Set *set, const Block *block, int64_t index) {
    double middle = (double)index + 0.5;
    if (block->rolling) {
        set_draw(set, prop(MESH_DISC, MATERIAL_FOAM, 0, 72, 0), set_place(set, 0, middle, 0));
        return;
    }
    set_draw(set, (Pose){MESH_CUBE, MATERIAL_SHADOW, 0, {70, 99, 1}},
             set_place(set, 0.45f, middle + 0.2, 0));
    set_draw(set, (Pose){MESH_STONE, MATERIAL_FOAM, 0, {88, 106, 1}}, set_place(set, 0, middle, 0));
}

static void add_cloud(Lineup *lineup, const Block *block, int64_t index) {
    double middle = (double)index + 0.5;
    float top = set_height(block->cloud_top);
    lineup_fix(lineup, prop(PROP_CLOUD, MATERIAL_CLOUD, 0, 100, 0),
               set_place(lineup->set, 0, middle, top), index, TIER_CLOUD);
    lineup_drop(lineup, (Pose){MESH_DISC, MATERIAL_SHADOW, 0, {74, 98, 1}}, middle, top - 0.1f);
}

void lane_draw(const Set *set, const Lawn *lawn, const Effects *effects) {
    Lineup lineup;
    lineup_begin(&lineup, set);
    for (int64_t index = lineup.stretch.first + lineup.stretch.count - 1;
         index >= lineup.stretch.first; index--) {
        const Block *block = lineup_block(&lineup, index);
        if (block->solid) draw_footing(set, block, index);
        if (block->solid) add_column(&lineup, block, index);
        if (block->cloud) add_cloud(&lineup, block, index);
        lane_life_add(&lineup, lawn, index);
    }
    player_add(&lineup);
    for (const Thing *thing = lineup.things; thing < lineup.things + lineup.count; thing++)
        if (thing->eye)
            player_draw(&lineup, effects, thing);
        else
            set_draw(set, thing->pose, thing->at);
    player_draw_over(&lineup, effects);
}
