#include "engine/mesh/atlas.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

// Small sprites fill the texture from the other end, so that they do not break up large spaces.
enum { MAX_SMALL_CELLS = 24 };

typedef struct {
    int columns, rows;
} CellSize;

static CellSize cells_for(const Atlas *atlas, PixelBox box) {
    return (CellSize){(box.width + atlas->cell_width - 1) / atlas->cell_width,
                      (box.height + atlas->cell_height - 1) / atlas->cell_height};
}

static int *bucket_of(Atlas *atlas, Pose key) {
    uint64_t words[2];
    static_assert(sizeof key == sizeof words, "all of a pose is hashed");
    memcpy(words, &key, sizeof key);
    uint64_t hash = words[0] * 0x9e3779b97f4a7c15u + words[1] * 0xbf58476d1ce4e5b9u;
    return &atlas->buckets[hash / (UINT64_MAX / ATLAS_BUCKETS + 1)];
}

static void toggle_cells(const Atlas *atlas, const Sprite *sprite, uint64_t *taken) {
    CellSize size = cells_for(atlas, sprite->box);
    for (int row = 0; row < size.rows; row++)
        taken[sprite->row + row] ^= UINT64_MAX >> (ATLAS_COLUMNS - size.columns) << sprite->column;
}

static bool find_room(const uint64_t *taken, CellSize size, Sprite *sprite) {
    int last_row = ATLAS_ROWS - size.rows;
    for (int i = 0; i <= last_row; i++) {
        int row = size.columns * size.rows <= MAX_SMALL_CELLS ? last_row - i : i;
        uint64_t starts = UINT64_MAX;
        for (int below = 0; below < size.rows && starts; below++)
            starts &= ~taken[row + below];
        for (int column = 1; column < size.columns && starts; column++)
            starts &= starts >> 1;
        if (!starts) continue;
        sprite->column = __builtin_ctzll(starts);
        sprite->row = row;
        return true;
    }
    return false;
}

// The entry that has gone unused for longest, of those used in frame `since` or later.
static Sprite *least_recently_used(Atlas *atlas, int64_t since) {
    Sprite *found = NULL;
    for (Sprite *each = atlas->sprites; each < atlas->sprites + MAX_ATLAS_SPRITES; each++)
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

// Finds a place by freeing cells in a copy of the grid, least recently used first.
static bool plan_room(Atlas *atlas, CellSize size, Sprite *sprite) {
    uint64_t taken[ATLAS_ROWS];
    memcpy(taken, atlas->taken, sizeof taken);
    for (int64_t freed_until = 0; !find_room(taken, size, sprite);) {
        const Sprite *next = least_recently_used(atlas, freed_until + 1);
        if (!next || next->used == atlas->frame) return false;
        freed_until = next->used;
        for (; next < atlas->sprites + MAX_ATLAS_SPRITES; next++)
            if (next->used == freed_until) toggle_cells(atlas, next, taken);
    }
    return true;
}

static bool overlap(const Atlas *atlas, const Sprite *a, const Sprite *b) {
    CellSize a_size = cells_for(atlas, a->box), b_size = cells_for(atlas, b->box);
    return a->column < b->column + b_size.columns && b->column < a->column + a_size.columns &&
           a->row < b->row + b_size.rows && b->row < a->row + a_size.rows;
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
    CellSize size = cells_for(atlas, box);
    Sprite fresh = {key, box, .used = atlas->frame}, *sprite = least_recently_used(atlas, 0);
    if (size.columns < 1 || size.rows < 1 || sprite->used == atlas->frame ||
        !plan_room(atlas, size, &fresh))
        return NULL;
    for (Sprite *each = atlas->sprites; each < atlas->sprites + MAX_ATLAS_SPRITES; each++)
        if (each->used && (each == sprite || overlap(atlas, each, &fresh))) evict(atlas, each);
    int *bucket = bucket_of(atlas, key);
    fresh.next = *bucket;
    *sprite = fresh;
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
