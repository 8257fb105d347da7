#include "scene/player.h"

#include "scene/blob.h"

#include <cglm/struct.h>

enum { SEEN_THROUGH_ALPHA = 130 };
static const float PLUMB_SPACING = 0.17f, PARTICLE_SPREAD = 0.6f; // tiles
static const float LANE_SLOPE = 0.45f;                            // on screen, near enough

// One that has fallen in floats.
static vec3s foot_of(const Set *set, const Run *run) {
    Point foot = shot_eye(set->shot, run);
    return set_place(set, 0, foot.x / BLOCK_WIDTH, foot.y > WORLD_FLOOR ? 0 : set_height(foot.y));
}

// The shadow is straight below, and a dotted line joins the two. It lights up while a press would
// make a bounce, and is foam around an eye in the water.
void player_add(Lineup *lineup) {
    const Set *set = lineup->set;
    const Run *run = set->shot->run;
    vec3s foot = foot_of(set, run);
    double along = (double)set->origin - foot.y;
    bool lit = foot.z == 0 || sim_bounce_ready(&run->state, &run->rules);
    Pose shadow = prop(MESH_DISC, lit ? MATERIAL_FOAM : MATERIAL_DROP_SHADOW, 0, lit ? 56 : 42, 0);
    float ground = lineup_drop(lineup, shadow, along, foot.z);
    for (int i = 1; ground + (float)i * PLUMB_SPACING < foot.z; i++)
        lineup_stand(lineup, prop(MESH_CROWN, MATERIAL_FOAM, 0, 4, 0),
                     (vec3s){{0, foot.y, ground + (float)i * PLUMB_SPACING}});
    if (set->shot->ghost)
        lineup_stand_eye(lineup, set->shot->ghost, foot_of(set, set->shot->ghost));
    lineup_stand_eye(lineup, run, foot);
}

// Those that touch the eye go behind it, and the others over everything.
static void draw_particles(const Set *set, const Bursts *bursts, bool touching) {
    float scale = set->list->frame.scale;
    vec2s eye = glms_vec2(axon_project(&set->axon, foot_of(set, set->shot->run)));
    eye.y -= EYE_LIFT * scale;
    Particle particles[PARTICLES_MOST];
    int count = bursts_particles(bursts, set->shot, particles);
    for (const Particle *p = particles; p < particles + count; p++) {
        vec3s at =
            set_place(set, p->depth * PARTICLE_SPREAD, p->at.x / BLOCK_WIDTH, set_height(p->at.y));
        vec2s pixel = glms_vec2(axon_project(&set->axon, at));
        bool touches = glms_vec2_distance(pixel, eye) < (EYE_RADIUS + p->radius) * scale;
        if (at.z < 0 || touches != touching) continue;
        Brush brush = {set->list, {.scale = scale}, {pixel.x / scale, pixel.y / scale}};
        blob_draw(&brush, (Blob){0, 0, p->radius, 0, p->paint, .corner = p->square ? 0.4f : 0,
                                 .angle = p->angle, .transparency = 1 - p->opacity});
    }
}

static void draw_eye(const Set *set, Eye eye) {
    vec3s pixel = axon_project(&set->axon, foot_of(set, set->shot->run));
    for (int i = 0; i < 2; i++) {
        Expression *face = i ? &eye.current : &eye.previous;
        face->gaze_y = glm_clamp(face->gaze_y - LANE_SLOPE * face->gaze_x, -0.75f, 0.75f);
        face->gaze_x *= 0.85f;
    }
    eye_draw(&eye, set->shot, pixel.x, pixel.y, set->list->frame.scale, set->list);
}

void player_draw(const Lineup *lineup, const Effects *effects, const Thing *thing) {
    const Set *set = lineup->set;
    if (thing->eye != set->shot->run) {
        vec3s pixel = axon_project(&set->axon, thing->at);
        eye_draw_ghost(thing->eye, pixel.x, pixel.y, set->list->frame.scale, set->list);
        return;
    }
    draw_particles(set, &effects->bursts, true);
    draw_eye(set, effects->eye);
}

static bool may_be_hidden(const Lineup *lineup) {
    Point foot = shot_eye(lineup->set->shot, lineup->set->shot->run);
    for (int64_t index = block_at(foot.x) - 1; index <= block_at(foot.x); index++) {
        const Block *block = lineup_block(lineup, index);
        if ((block->solid && block->top < foot.y - 3) ||
            (block->cloud && block->cloud_top < foot.y))
            return true;
    }
    return false;
}

// Behind a wall or under a cloud, the eye shows through.
void player_draw_over(const Lineup *lineup, const Effects *effects) {
    DrawList *list = lineup->set->list;
    draw_particles(lineup->set, &effects->bursts, false);
    if (!may_be_hidden(lineup)) return;
    draw_eye(lineup->set, effects->eye);
    list->instances[list->count - 1].color.a = SEEN_THROUGH_ALPHA;
}
