#include "draw/atlas.h"

#include <stddef.h>
#include <string.h>

// Small sprites fill the texture from the other end, so that they do not break up large spaces.
enum { SMALL_CELLS_MOST = 24 };

typedef struct {
    int columns, rows;
} Span;

static Span span_of(const Atlas *atlas, PixelBox box) {
    return (Span){(box.width + atlas->cell_width - 1) / atlas->cell_width,
                  (box.height + atlas->cell_height - 1) / atlas->cell_height};
}

static int *bucket_of(Atlas *atlas, Pose key) {
    uint32_t hash = (key.geometry * 31u + key.material) * 31 + key.palette;
    for (int axis = 0; axis < 3; axis++)
        hash = (hash * 31 + (uint16_t)key.scale[axis]) * 31 + (uint16_t)key.rotation[axis];
    return &atlas->buckets[(hash * 0x9e3779b1u >> 16) % ATLAS_BUCKETS];
}

static void toggle_cells(const Atlas *atlas, const Sprite *sprite, uint64_t *taken) {
    Span span = span_of(atlas, sprite->box);
    for (int row = 0; row < span.rows; row++)
        taken[sprite->row + row] ^= UINT64_MAX >> (ATLAS_COLUMNS - span.columns) << sprite->column;
}

static bool find_room(const uint64_t *taken, Span span, Sprite *sprite) {
    int last_row = ATLAS_ROWS - span.rows;
    for (int i = 0; i <= last_row; i++) {
        int row = span.columns * span.rows <= SMALL_CELLS_MOST ? last_row - i : i;
        uint64_t starts = UINT64_MAX;
        for (int below = 0; below < span.rows && starts; below++)
            starts &= ~taken[row + below];
        for (int column = 1; column < span.columns && starts; column++)
            starts &= starts >> 1;
        if (!starts) continue;
        sprite->column = __builtin_ctzll(starts);
        sprite->row = row;
        return true;
    }
    return false;
}

// Asked before any eviction, so that a sprite that cannot be placed costs the others nothing.
static bool could_make_room(const Atlas *atlas, Span span) {
    uint64_t pinned[ATLAS_ROWS] = {0};
    for (int i = 0; i < ATLAS_SPRITES_MOST; i++)
        if (atlas->sprites[i].used == atlas->frame) toggle_cells(atlas, &atlas->sprites[i], pinned);
    return find_room(pinned, span, &(Sprite){0});
}

// The entry that has gone unused for longest, of those used in frame `since` or later.
static Sprite *oldest(Atlas *atlas, int64_t since) {
    Sprite *found = NULL;
    for (Sprite *each = atlas->sprites; each < atlas->sprites + ATLAS_SPRITES_MOST; each++)
        if (each->used >= since && (!found || each->used < found->used)) found = each;
    return found;
}

static void evict(Atlas *atlas, Sprite *sprite) {
    int *link = bucket_of(atlas, sprite->key);
    while (&atlas->sprites[*link - 1] != sprite)
        link = &atlas->sprites[*link - 1].next;
    *link = sprite->next;
    toggle_cells(atlas, sprite, atlas->taken);
    sprite->used = 0;
    atlas->evictions++;
}

void atlas_reset(Atlas *atlas, int cell_width, int cell_height) {
    memset(atlas, 0, offsetof(Atlas, hits));
    atlas->cell_width = cell_width;
    atlas->cell_height = cell_height;
    atlas->frame = 1;
}

void atlas_next_frame(Atlas *atlas) {
    atlas->frame++;
}

const Sprite *atlas_find(Atlas *atlas, Pose key) {
    for (int i = *bucket_of(atlas, key); i; i = atlas->sprites[i - 1].next) {
        Sprite *sprite = &atlas->sprites[i - 1];
        if (memcmp(&sprite->key, &key, sizeof key) != 0) continue;
        sprite->used = atlas->frame;
        atlas->hits++;
        return sprite;
    }
    atlas->misses++;
    return NULL;
}

const Sprite *atlas_add(Atlas *atlas, Pose key, PixelBox box) {
    Span span = span_of(atlas, box);
    Sprite *sprite = oldest(atlas, 0);
    if (span.columns < 1 || span.rows < 1 || sprite->used == atlas->frame ||
        !could_make_room(atlas, span))
        return NULL;
    if (sprite->used) evict(atlas, sprite);
    while (!find_room(atlas->taken, span, sprite))
        evict(atlas, oldest(atlas, 1));
    int *bucket = bucket_of(atlas, key);
    *sprite = (Sprite){key, box, sprite->column, sprite->row, atlas->frame, *bucket};
    *bucket = (int)(sprite - atlas->sprites) + 1;
    toggle_cells(atlas, sprite, atlas->taken);
    return sprite;
}

PixelBox atlas_place(const Atlas *atlas, const Sprite *sprite) {
    return (PixelBox){sprite->column * atlas->cell_width, sprite->row * atlas->cell_height,
                      sprite->box.width, sprite->box.height};
}

double atlas_use(const Atlas *atlas) {
    int cells = 0;
    for (int row = 0; row < ATLAS_ROWS; row++)
        cells += __builtin_popcountll(atlas->taken[row]);
    return (double)cells / (ATLAS_COLUMNS * ATLAS_ROWS);
}
