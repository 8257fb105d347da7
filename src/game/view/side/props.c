#include "game/view/side/props.h"

#include "engine/base/random.h"
#include "game/view/stages.h"

#include <cglm/common.h>
#include <math.h>

// From -1 to 1 and back, or still with reduced motion.
static float sway(const Brush *brush, float rate, float phase) {
    return sinf(brush->frame->time * rate + phase) * brush->frame->motion;
}

static void draw_round_tree(const Brush *at, float size, float lean) {
    blob_draw(at,
              (Blob){0, -size * 0.8f, 2.4f, size * 0.85f, PAINT_BARK, .corner = 1, .taper = 0.3f});
    float y = -size * 2;
    blob_draw(at, (Blob){lean - size * 0.62f, y + size * 0.36f, size * 0.62f, 0, PAINT_LEAVES,
                         .shading = 0.12f});
    blob_draw(at, (Blob){lean + size * 0.64f, y + size * 0.3f, size * 0.66f, 0, PAINT_LEAVES,
                         .shading = 0.12f});
    blob_draw(
        at, (Blob){lean * 1.5f, y - size * 0.14f, size * 0.86f, 0, PAINT_LEAVES, .shading = 0.1f});
    blob_draw(at, (Blob){lean * 1.5f - size * 0.3f, y - size * 0.55f, size * 0.24f, size * 0.13f,
                         PAINT_CREAM, .angle = -0.6f, .transparency = 0.55f});
}

static void draw_pine(const Brush *at, float size, float lean) {
    blob_draw(at, (Blob){0, -size * 0.4f, 2.2f, size * 0.45f, PAINT_BARK, .corner = 1});
    for (int tier = 0; tier < 3; tier++)
        blob_draw(at, (Blob){lean * tier * 0.6f, -size * (1.3f + 0.66f * tier),
                             size * (1.05f - 0.2f * tier), size * 0.7f, PAINT_LEAVES, .corner = 2,
                             .taper = 0.95f, .shading = 0.1f});
}

static void draw_bulrush(const Brush *at, float size, float lean) {
    for (int side = -1; side <= 1; side += 2)
        blob_draw(at, (Blob){side * 4.0f, -size * 0.6f, 2, size * 0.8f, PAINT_LEAVES,
                             .angle = side * 0.3f + lean * 0.04f, .taper = 0.9f});
    for (int stalk = 0; stalk < 2; stalk++) {
        float length = size * (stalk ? 1.5f : 2.1f),
              angle = (stalk ? 0.16f : -0.06f) + lean * 0.05f;
        float x = length * sinf(angle), y = -length * cosf(angle);
        blob_draw(at,
                  (Blob){x * 0.65f, y * 0.65f, 0.7f, length * 0.65f, PAINT_LEAVES, .angle = angle});
        blob_draw(at, (Blob){x, y, 2.3f, 5.5f, PAINT_BARK, .angle = angle, .shading = 0.06f});
    }
}

static void draw_tree(const Brush *at, TreeKind kind, float size, float lean) {
    switch (kind) {
    case TREE_ROUND: draw_round_tree(at, size, lean); break;
    case TREE_PINE: draw_pine(at, size, lean); break;
    case TREE_BULRUSH: draw_bulrush(at, size, lean); break;
    }
}

// They stay clear of the turf above and the water below.
static void draw_pebbles(const Brush *at, uint64_t bits) {
    enum { SHALLOWEST = 20, SPACING = 21 };
    for (int i = 0; at->origin.y + SHALLOWEST + i * SPACING < WORLD_FLOOR - 12; i++) {
        uint64_t pebble = random_bits(bits, (uint64_t)i);
        float radius = random_between(pebble, 0, 1.2f, 2.5f);
        blob_draw(at, (Blob){random_between(pebble, 1, -17, 17),
                             SHALLOWEST + i * SPACING + random_between(pebble, 2, -3, 3),
                             1.5f * radius, radius, PAINT_CREAM, .transparency = 0.84f});
    }
}

static void draw_flower(const Brush *at, Paint paint, float height, float lean) {
    blob_draw(at, (Blob){lean / 2, -height / 2, 0.5f, height / 2 + 1, PAINT_GRASS,
                         .angle = lean / height});
    blob_draw(at, (Blob){lean, -height, 2.5f, 0, paint, .corner = 1.7f, .angle = 0.7f + lean / 4});
    blob_draw(at, (Blob){lean, -height, 1, 0, paint == PAINT_CREAM ? PAINT_BAND + 1 : PAINT_CREAM});
}

static void draw_flag(const Brush *at, Marker marker, int stage) {
    bool raised = marker == MARKER_REACHED;
    blob_draw(at, (Blob){11, raised ? -43 : -20, 8, 11, raised ? PAINT_BAND + stage : PAINT_CREAM,
                         .corner = 1.5f, .angle = GLM_PI_2f + 0.08f * sway(at, 5, 0),
                         .taper = 0.95f, .outline = 0.9f});
    blob_draw(at, (Blob){0, -26, 1.8f, 27, PAINT_CREAM, .outline = 0.8f});
    blob_draw(at, (Blob){0, -55, 3.4f, 0, raised ? PAINT_GOLD : PAINT_CREAM, .outline = 0.9f});
}

// The rainbow comes down into a pot of gold.
static void draw_finish(const Brush *at) {
    for (int band = 0; band < STAGE_COUNT; band++)
        blob_draw(at, (Blob){(band - 2) * 8.0f, -420, 4.3f, 395, PAINT_BAND + band, .corner = 0.1f,
                             .transparency = 0.15f});
    blob_draw(at, (Blob){0, -34, 36, 0, PAINT_GOLD, .blur = 25, .transparency = 0.4f});
    for (int i = 0; i < 7; i++)
        blob_draw(at, (Blob){(i - 3) * 6.2f, -33 - 7 * cosf((i - 3) * 0.5f) + i % 2 * 4, 5.5f, 0,
                             PAINT_GOLD, .outline = 1.1f});
    blob_draw(at, (Blob){0, -14, 26, 15, PAINT_INK, .corner = 13, .shading = 0.06f});
    blob_draw(at, (Blob){0, -29, 28, 3.5f, PAINT_INK, .outline = 1, .shading = 0.1f});
}

void side_draw_scenery(const Brush *brush, const Block *block, int64_t index) {
    if (!block->solid) return;
    uint64_t bits = random_bits(1, (uint64_t)index);
    Brush at = brush_at(brush, block_middle(index), block->top + 1);
    float lean = sway(brush, 1.3f, random_between(bits, 0, 0, 6));
    bool grassy = !block->purple && !block->rolling && brush->frame->contrast == 0;
    if (grassy) draw_pebbles(&at, bits);
    if (block->marker == MARKER_FINISH) {
        draw_finish(&at);
    } else if (block->marker) {
        draw_flag(&at, block->marker, block->stage);
    } else if (block->tree) {
        at.origin.x += 10;
        draw_tree(&at, STAGE_SCENERY[block->stage].side.trees[bits % 3 == 0],
                  random_between(bits, 1, 12, 17), lean);
    }
    for (int i = 0; grassy && i < (int)(bits >> 8 & 3) - 1; i++) {
        static const Paint PETALS[] = {PAINT_CREAM, PAINT_BAND, PAINT_BAND + 4, PAINT_CREAM};
        at.origin.x = block_middle(index) + random_between(bits, 2 + i, -18, -4) + i * 9;
        draw_flower(&at, PETALS[bits >> (12 + 2 * i) & 3], random_between(bits, 5 + i, 6, 10),
                    lean);
    }
}

// A jaw is half a ball, hinged at the bottom of the head, with two teeth along its flat side.
static void draw_jaw(const Brush *at, float side, float gape, Paint paint) {
    enum { RADIUS = 12 };
    float angle = side * gape, c = cosf(angle), s = sinf(angle);
    float x = 0.7f * RADIUS * s, y = 0.7f * RADIUS * (1 - c);
    for (int tooth = 0; tooth < 2 && gape > 0.1f; tooth++) {
        float along = -8.2f + 5.4f * tooth, inward = -side * 1.6f;
        blob_draw(at, (Blob){x + inward * c - along * s, y + inward * s + along * c, 2.9f, 3,
                             PAINT_CREAM, .corner = 0.4f, .angle = angle - side * GLM_PI_2f,
                             .taper = 1, .outline = 0.5f});
    }
    blob_draw(at, (Blob){x, y, RADIUS, 0, paint, .angle = angle + side * GLM_PI_2f, .cut = 0.48f,
                         .outline = 1.2f, .shading = 0.1f});
    for (int spot = 0; spot < 2; spot++) {
        float along = spot ? 3.5f : -4.5f, outward = side * (spot ? 6.5f : 5);
        blob_draw(at, (Blob){x + outward * c - along * s, y + outward * s + along * c,
                             spot ? 1.5f : 2, 0, PAINT_CREAM, .transparency = 0.15f});
    }
}

void side_draw_plant(const Brush *brush, const Plant *plant) {
    float shiver = 1.8f * plant->warning * sway(brush, 55, 0);
    Brush at = brush_at(brush, plant->head.x, plant->head.y);
    float stem = fmaxf((float)(WORLD_FLOOR - plant->head.y), 0) / 2;
    if (plant->head.y > WORLD_FLOOR + 2 * EYE_RADIUS) return;
    blob_draw(&at, (Blob){0, stem + 3, 2.6f, fmaxf(stem - 5, 1), PAINT_GRASS, .outline = 0.9f});
    for (int side = -1; side <= 1 && stem > 10; side += 2)
        blob_draw(&at, (Blob){side * 8.0f, 17, 7.5f, 3.4f, PAINT_GRASS, .outline = 0.9f,
                              .angle = side * (-0.5f + 0.15f * sway(brush, 3, 0))});
    at.origin.x += shiver;
    if (plant->warning > 0) {
        blob_draw(&at, (Blob){0, 0, 19, 0, PAINT_PLANT, .blur = 16,
                              .transparency = 1 - 0.6f * plant->warning});
        blob_draw(&at, (Blob){0, -31, 2.6f, 6.5f, PAINT_PLANT, .outline = 0.9f});
        blob_draw(&at, (Blob){0, -21, 2.6f, 0, PAINT_PLANT, .outline = 0.9f});
    }
    // It opens as a warning, and snaps shut at the top of its lunge. Classic's never rests.
    float gape = plant->bite > 0.75f ? 0.75f
                 : plant->deadly     ? 0.3f + 0.25f * sway(brush, 12, 0)
                                     : 0.75f * plant->warning;
    for (int side = -1; side <= 1; side += 2)
        draw_jaw(&at, (float)side, gape, plant->stunned ? PAINT_BAND + 4 : PAINT_PLANT);
}

void side_draw_coin(const Brush *brush, Point at) {
    Brush here = brush_at(brush, at.x, at.y);
    float phase = (float)fmod(at.x / 40, 2 * GLM_PI), bob = 0.9f * sway(brush, 3, phase);
    float spin = sway(brush, 2.2f, -phase), width = 1 - 0.5f * spin * spin * spin * spin;
    blob_draw(&here,
              (Blob){0, bob, 6.4f * width, 6.4f, PAINT_GOLD, .outline = 1.25f, .shading = 0.16f});
    blob_draw(&here, (Blob){0, bob, 1.1f * width, 2.9f, PAINT_CREAM, .transparency = 0.1f});
}
