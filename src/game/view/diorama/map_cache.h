// Keeps the decorations of the cells in view, so that each is generated once as it scrolls past.
// Plain data; a zeroed cache is empty. Empty it when the course changes.
#pragma once

#include "game/view/diorama/context.h"
#include "game/view/diorama/map.h"

enum { CHUNK_CELLS = 16, MAX_CHUNKS = 640 };

// Cells side by side on screen: `across` and `along` both rise by one from each to the next.
typedef struct {
    uint64_t world;
    int64_t along; // of its first cell
    int across;    // the same; a multiple of CHUNK_CELLS
    bool generated;
    uint8_t count;
    uint16_t tall;                       // a bit for each decoration that is
    Decoration decorations[CHUNK_CELLS]; // placed from the middle of the first cell
} MapChunk;

typedef struct {
    MapChunk chunks[MAX_CHUNKS];
} MapCache;

// The chunk that starts at a cell. It is valid until the next call. `row_chunks` is the most that a
// row of the screen needs, so that chunks in view do not take each other's places.
const MapChunk *map_cache_get(MapCache *cache, const DioramaContext *context, int across,
                              int64_t along, int row_chunks);
