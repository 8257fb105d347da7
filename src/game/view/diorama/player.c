#include "game/view/diorama/player.h"

#include "game/view/common/blob.h"

#include <cglm/struct.h>

static const float SEEN_THROUGH_OPACITY = 0.5f;
static const float DOT_SPACING = 0.17f, PARTICLE_SPREAD = 0.6f; // tiles
static const float LANE_SLOPE = 0.45f;                          // on screen, near enough

// An eye that has fallen into the water floats on it.
static vec3s foot_of(const DioramaContext *context, const Run *run) {
    Point foot = frame_eye(context->frame, run);
    return diorama_place(context, 0, foot.x / BLOCK_WIDTH,
                         foot.y > WORLD_FLOOR ? 0 : diorama_height(foot.y));
}

// The shadow is straight below, and a dotted line joins the two. It lights up while a press would
// make a bounce, and is foam around an eye in the water.
void player_add(DepthOrder *order) {
    const DioramaContext *context = order->context;
    const Run *run = context->frame->run;
    vec3s foot = foot_of(context, run);
    double along = (double)context->origin - foot.y;
    bool lit = foot.z == 0 || sim_bounce_ready(&run->state, &run->rules);
    Pose shadow = prop(MESH_DISC, lit ? MATERIAL_FOAM : MATERIAL_DROP_SHADOW, 0, lit ? 56 : 42, 0);
    float ground = depth_order_add_decal(order, shadow, along, foot.z);
    for (int i = 1; ground + (float)i * DOT_SPACING < foot.z; i++)
        depth_order_add(order, prop(MESH_CROWN, MATERIAL_FOAM, 0, 4, 0),
                        (vec3s){{0, foot.y, ground + (float)i * DOT_SPACING}});
    for (int i = 0; i < context->frame->rivals.count; i++) {
        const Run *ghost = ghost_showing(context->frame->rivals.ghosts[i]);
        if (ghost) depth_order_add_eye(order, ghost, foot_of(context, ghost));
    }
    depth_order_add_eye(order, run, foot);
}

// Particles that overlap the eye are drawn behind it, and the others over everything.
static void draw_particles(const DioramaContext *context, const Bursts *bursts, bool touching) {
    float scale = context->list->scale;
    vec2s eye =
        glms_vec2(axonometric_project(&context->camera, foot_of(context, context->frame->run)));
    eye.y -= EYE_LIFT * scale;
    Particle particles[MAX_PARTICLES];
    int count = bursts_particles(bursts, context->frame, particles);
    for (const Particle *p = particles; p < particles + count; p++) {
        vec3s at = diorama_place(context, p->depth * PARTICLE_SPREAD, p->at.x / BLOCK_WIDTH,
                                 diorama_height(p->at.y));
        vec2s pixel = glms_vec2(axonometric_project(&context->camera, at));
        bool touches = glms_vec2_distance(pixel, eye) < (EYE_RADIUS + p->radius) * scale;
        if (at.z < 0 || touches != touching) continue;
        Brush brush = {context->list, {.scale = scale}, {pixel.x / scale, pixel.y / scale}};
        blob_draw_particle(&brush, p);
    }
}

static void draw_eye(const DioramaContext *context, Eye eye, float opacity) {
    vec3s pixel = axonometric_project(&context->camera, foot_of(context, context->frame->run));
    for (int i = 0; i < 2; i++) {
        Expression *face = i ? &eye.current : &eye.previous;
        face->gaze_y = glm_clamp(face->gaze_y - LANE_SLOPE * face->gaze_x, -0.75f, 0.75f);
        face->gaze_x *= 0.85f;
    }
    eye_draw(&eye, context->frame, glms_vec2(pixel), opacity, context->list);
}

void player_draw(const DepthOrder *order, const Effects *effects, const OrderedSprite *sprite) {
    const DioramaContext *context = order->context;
    if (sprite->eye != context->frame->run) {
        vec3s pixel = axonometric_project(&context->camera, sprite->at);
        eye_draw_ghost_dot(context->frame, sprite->eye, glms_vec2(pixel), context->list);
        eye_draw_ghost(sprite->eye, glms_vec2(pixel), context->list);
        return;
    }
    draw_particles(context, &effects->bursts, true);
    draw_eye(context, effects->eye, 1);
}

static bool may_be_hidden(const DepthOrder *order) {
    Point foot = frame_eye(order->context->frame, order->context->frame->run);
    for (int64_t index = block_at(foot.x) - 1; index <= block_at(foot.x); index++) {
        const Block *block = depth_order_block(order, index);
        if ((block->solid && block->top < foot.y - 3) ||
            (block->cloud && block->cloud_top < foot.y))
            return true;
    }
    return false;
}

// Behind a wall or under a cloud, the eye shows through.
void player_draw_over(const DepthOrder *order, const Effects *effects) {
    draw_particles(order->context, &effects->bursts, false);
    if (may_be_hidden(order)) draw_eye(order->context, effects->eye, SEEN_THROUGH_OPACITY);
}
