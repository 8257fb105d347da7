#include "scene/lane.h"

#include "base/random.h"
#include "draw/ui.h"
#include "scene/map.h"
#include "scene/meadow.h"

#include <cglm/struct.h>

enum { BLOCKS_MOST = 64, THINGS_MOST = 768 };
static const float CAP_HEIGHT = 0.4f, COURSE_HEIGHT = 0.3f, BACK_EDGE = -0.33f;
static const float OVERHANG = 0.32f; // how far a thing may reach over the next block

typedef enum { TIER_BLOCK, TIER_DECAL, TIER_UNDER, TIER_CLOUD, TIER_CLOUD_DECAL, TIER_OVER } Tier;

typedef struct {
    Pose pose;
    vec3s at;
    const Run *eye; // if not NULL, this is that run's eye and no sprite
    float order;
} Thing;

typedef struct {
    const Set *set;
    int64_t first;
    int block_count, count;
    Block blocks[BLOCKS_MOST];
    Thing things[THINGS_MOST];
} Lane;

static const Block *block_of(const Lane *lane, int64_t index) {
    static const Block GAP = {0};
    int64_t slot = index - lane->first;
    return slot >= 0 && slot < lane->block_count ? &lane->blocks[slot] : &GAP;
}

// Blocks go from far to near, each followed by its tiers. Things that tie keep their order.
static void add(Lane *lane, Thing thing, int64_t index, Tier tier, float nearness) {
    if (lane->count == THINGS_MOST) return;
    thing.order = (float)((lane->first - index) * 8 + tier) + nearness;
    int place = lane->count++;
    for (; place > 0 && lane->things[place - 1].order > thing.order; place--)
        lane->things[place] = lane->things[place - 1];
    lane->things[place] = thing;
}

static void add_flat(Lane *lane, Pose pose, vec3s at, int64_t index, Tier tier) {
    add(lane, (Thing){pose, at}, index, tier, 0);
}

// A thing that reaches over a nearer block which is no higher is drawn with that block.
static void add_standing(Lane *lane, Thing thing) {
    double along = (double)lane->set->origin - thing.at.y;
    int64_t index = (int64_t)floor(along - OVERHANG);
    const Block *block = block_of(lane, index);
    if (block->solid && set_height(block->top) > thing.at.z + 0.05f)
        block = block_of(lane, index = (int64_t)floor(along));
    bool over = block->cloud && set_height(block->cloud_top) <= thing.at.z + 0.05f;
    float nearness = (thing.at.x - (float)(along - (double)index)) / 8 + 0.5f;
    add(lane, thing, index, over ? TIER_OVER : TIER_UNDER, nearness);
}

static void stand(Lane *lane, Pose pose, vec3s at) {
    add_standing(lane, (Thing){pose, at});
}

// On whatever is straight below a point: a cloud, a block or the water.
static void drop_shadow(Lane *lane, Pose pose, double along, float height) {
    int64_t index = (int64_t)floor(along);
    const Block *block = block_of(lane, index);
    bool on_cloud = block->cloud && set_height(block->cloud_top) <= height + 0.05f;
    float ground = on_cloud       ? set_height(block->cloud_top)
                   : block->solid ? set_height(block->top)
                                  : 0;
    const Block *nearer = block_of(lane, (int64_t)floor(along - OVERHANG));
    if (on_cloud ? nearer->cloud && nearer->cloud_top == block->cloud_top
                 : nearer->solid && nearer->top == block->top)
        index = (int64_t)floor(along - OVERHANG);
    add_flat(lane, pose, set_place(lane->set, 0, along, ground), index,
             on_cloud ? TIER_CLOUD_DECAL : TIER_DECAL);
}

// Courses of stone stand in the water, and the cap slides over the last, so any height is made of
// the same few sprites.
static void add_column(Lane *lane, const Block *block, int64_t index, int stage) {
    float top = set_height(block->top);
    vec3s at = set_place(lane->set, 0, (double)index + 0.5, 0);
    for (int course = 0; at.z < top - CAP_HEIGHT; course++) {
        int courses = at.z + COURSE_HEIGHT < top - CAP_HEIGHT ? 2 : 1;
        Pose pose = {MESH_STONE,
                     (course + index) % 2 ? MATERIAL_STONE : MATERIAL_SLATE,
                     stage,
                     {78, 93, (int16_t)lroundf(courses * COURSE_HEIGHT * 100)},
                     {0}};
        if (block->rolling)
            pose = (Pose){MESH_POLE, MATERIAL_WOOD, stage, {36, 36, pose.scale[2]}, {0}};
        add_flat(lane, pose, at, index, TIER_BLOCK);
        at.z += courses * COURSE_HEIGHT;
    }
    Geometry cap = block->purple ? PROP_PURPLE_CAP : block->rolling ? PROP_RAFT : PROP_GRASS_CAP;
    Pose pose = prop(cap, MATERIAL_TURF, stage, 100, 0);
    if (top < CAP_HEIGHT)
        pose.scale[2] = (int16_t)(20 * (int)fmaxf(1, ceilf(5 * top / CAP_HEIGHT)));
    at.z = fmaxf(top, 0);
    add_flat(lane, pose, at, index, TIER_BLOCK);
}

static void add_tufts(Lane *lane, const Lawn *lawn, const Block *block, int64_t index, int stage) {
    const Set *set = lane->set;
    for (int number = 0; number < BLOCK_TUFTS; number++) {
        Tuft tuft = lawn_tuft(lawn, &set->shot->run->state, block, index, number);
        if (!tuft.grows) continue;
        float across = tuft.across * 0.2f;
        double along = tuft.x / BLOCK_WIDTH;
        Pose pose = map_tuft(MATERIAL_TURF, stage, tuft.look % 2);
        if (tuft.mown)
            pose.scale[2] = 4;
        else
            pose = meadow_sway(set, pose, across, along);
        stand(lane, pose, set_place(set, across, along, set_height(block->top)));
    }
}

static void add_coin(Lane *lane, Point coin) {
    enum { TURN_STEP = 10 }; // degrees; a coin looks the same after half a turn
    const Set *set = lane->set;
    double along = coin.x / BLOCK_WIDTH;
    float height = set_height(coin.y);
    int degrees =
        set->shot->style.reduced_motion
            ? 135
            : TURN_STEP * (int)(fmod(set->seconds * 200 + along * 60, 180) / TURN_STEP) + 5;
    stand(lane, prop(PROP_COIN, MATERIAL_GOLD, 0, 100, degrees),
          set_place(set, 0, along, height + 0.04f));
    drop_shadow(lane, prop(MESH_DISC, MATERIAL_SHADOW, 0, 22, 0), along, height);
}

static void add_plant(Lane *lane, const Plant *plant, int64_t index, int stage) {
    static const float SEGMENT = 0.16f;
    const Set *set = lane->set;
    double along = plant->head.x / BLOCK_WIDTH;
    float height = set_height(plant->head.y);
    bool classic = set->shot->run->rules.mode == MODE_CLASSIC;
    add_flat(lane, prop(PROP_ROSETTE, MATERIAL_STEM, stage, 100, 0), set_place(set, 0, along, 0),
             index, TIER_DECAL);
    for (int i = 0; (i + 1) * SEGMENT < height; i++) {
        float bend = 0.03f * set_wave(set, 1, i * 0.17);
        add_flat(lane, (Pose){MESH_BUSH, MATERIAL_STEM, stage, {13, 13, 22}, {0}},
                 set_place(set, bend, along + bend, i * SEGMENT), index, TIER_DECAL);
    }
    if (height < 0) return;
    bool gapes =
        plant->warning > 0.45f || plant->bite > 0.9f || (classic && set_wave(set, 2.5, 0) >= 0);
    Geometry head = gapes                               ? PROP_GAPING_HEAD
                    : plant->bite > 0 || plant->stunned ? PROP_SHUT_HEAD
                                                        : PROP_AJAR_HEAD;
    Pose pose = prop(head, plant->stunned ? MATERIAL_DAZED : MATERIAL_PLANT, 0, 100, -45);
    pose.rotation[1] = plant->stunned ? -160 : -90;
    float shiver = 0.035f * plant->warning * set_wave(set, 14, 0);
    stand(lane, pose, set_place(set, shiver, along + shiver, height));
    if (plant->warning > 0)
        stand(lane, prop(PROP_ALARM, MATERIAL_YELLOW, 0, 100, 0),
              set_place(set, 0, along, height + 0.42f + 0.15f * plant->warning));
}

static void add_marker(Lane *lane, const Block *block, int64_t index, int stage) {
    const Set *set = lane->set;
    vec3s at = set_place(set, BACK_EDGE, (double)index + 0.5, set_height(block->top));
    if (block->sign) stand(lane, prop(PROP_SIGNPOST, MATERIAL_WOOD, stage, 100, 0), at);
    if (block->tree) stand(lane, prop(PROP_FLOWER, MATERIAL_WHITE, stage, 100, 0), at);
    if (block->marker == MARKER_NONE) return;
    bool raised = block->marker != MARKER_CHECKPOINT;
    stand(lane, prop(PROP_FLAGPOLE, MATERIAL_WHITE, stage, 100, 0), at);
    Pose flag = {MESH_FLAG,
                 raised ? MATERIAL_RED + stage : MATERIAL_CLOUD,
                 0,
                 {50, 50, 34},
                 {0, 0, (int16_t)(-70 + 5 * lroundf(2 * set_wave(set, 1.2, 0)))}};
    stand(lane, flag, glms_vec3_add(at, (vec3s){{0, 0, raised ? 0.72f : 0.3f}}));
    if (block->marker == MARKER_FINISH)
        stand(lane, prop(PROP_RAINBOW, MATERIAL_RED, 0, 100, 0),
              set_place(set, 0, (double)index + 0.9, 0));
}

static void add_block(Lane *lane, const Lawn *lawn, int64_t index) {
    const Set *set = lane->set;
    const Block *block = block_of(lane, index);
    int stage = set_stage(set, index);
    double middle = (double)index + 0.5;
    if (block->solid) {
        set_draw(set, (Pose){MESH_CUBE, MATERIAL_SHADOW, 0, {70, 99, 1}, {0}},
                 set_place(set, 0.5f, middle + 0.2, 0));
        add_column(lane, block, index, stage);
        add_tufts(lane, lawn, block, index, stage);
        add_marker(lane, block, index, stage);
    }
    if (block->cloud) {
        float top = set_height(block->cloud_top);
        add_flat(lane, prop(PROP_CLOUD, MATERIAL_CLOUD, 0, 100, 0), set_place(set, 0, middle, top),
                 index, TIER_CLOUD);
        drop_shadow(lane, (Pose){MESH_DISC, MATERIAL_SHADOW, 0, {70, 90, 1}, {0}}, middle,
                    top - 0.1f);
    }
    for (int i = 0; i < block->coin_count; i++)
        add_coin(lane, block->coins[i]);
    if (block->plant.present) add_plant(lane, &block->plant, index, stage);
}

static void add_eye(Lane *lane, const Run *run) {
    Point foot = shot_eye(lane->set->shot, run);
    double along = foot.x / BLOCK_WIDTH;
    vec3s at = set_place(lane->set, 0, along, set_height(foot.y));
    add_standing(lane, (Thing){.at = at, .eye = run});
    if (run == lane->set->shot->run)
        drop_shadow(lane, prop(MESH_DISC, MATERIAL_INK, 0, 44, 0), along, at.z);
}

void lane_draw(const Set *set, const Lawn *lawn) {
    Lane lane;
    lane.set = set;
    lane.count = 0;
    float step = set->axon.tile * GLM_SQRT1_2f;
    lane.first = set->origin - (int)ceilf(set->axon.origin.x / step) - 3;
    lane.block_count = (int)fminf(set->list->frame.width / step + 7, BLOCKS_MOST);
    for (int i = 0; i < lane.block_count; i++)
        lane.blocks[i] = shot_block(set->shot, lane.first + i);
    for (int i = lane.block_count - 1; i >= 0; i--)
        add_block(&lane, lawn, lane.first + i);
    if (set->shot->ghost) add_eye(&lane, set->shot->ghost);
    add_eye(&lane, set->shot->run);
    for (const Thing *thing = lane.things; thing < lane.things + lane.count; thing++) {
        if (!thing->eye) {
            sprites_draw(set->sprites, thing->pose, thing->at);
            continue;
        }
        vec3s p = axon_project(&set->axon, glms_vec3_add(thing->at, (vec3s){{0, 0, 0.22f}}));
        float r = set->axon.tile * 0.22f;
        draw_disc(set->list, p.x, p.y, r + 2, color_hex(0x281c48));
        draw_disc(set->list, p.x, p.y, r, color_hex(0xffffff));
        draw_disc(set->list, p.x + r / 3, p.y, r / 2, color_hex(0x3388ee));
    }
}
