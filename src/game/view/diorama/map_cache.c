#include "game/view/diorama/map_cache.h"

enum { ROWS_AHEAD = 4, CACHE_LINE_BYTES = 64 };

static void generate(MapChunk *chunk, const DioramaContext *context, int across, int64_t along) {
    *chunk = (MapChunk){context->frame->run->state.world, along, across, .generated = true};
    for (int i = 0; i < CHUNK_CELLS; i++) {
        int stage = diorama_stage(context, (along + i) / CELLS_PER_TILE);
        Decoration decoration = map_decoration((Cell){chunk->world, stage, across + i, along + i});
        if (decoration.kind == DECORATION_NONE) continue;
        decoration.across += (float)i / CELLS_PER_TILE;
        decoration.along += (float)i / CELLS_PER_TILE;
        if (decoration.kind == DECORATION_TALL) chunk->tall |= 1u << chunk->count;
        chunk->decorations[chunk->count++] = decoration;
    }
}

// Drawing a frame pushes the chunks out of the processor's caches, and waiting for each in turn
// would take longer than all the work on them.
static void prefetch(const MapChunk *chunk) {
    for (size_t byte = 0; byte < sizeof *chunk * 3 / 4; byte += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)chunk + byte);
}

const MapChunk *map_cache_get(MapCache *cache, const DioramaContext *context, int across,
                              int64_t along, int row_chunks) {
    unsigned column = ((unsigned)across + INT32_MAX) / CHUNK_CELLS % (unsigned)row_chunks;
    uint64_t place = (uint64_t)(along - across + INT32_MAX) * (uint64_t)row_chunks + column;
    MapChunk *chunk = &cache->chunks[place % MAX_CHUNKS];
    prefetch(&cache->chunks[(place - (uint64_t)(ROWS_AHEAD * row_chunks)) % MAX_CHUNKS]);
    if (!chunk->generated || chunk->world != context->frame->run->state.world ||
        chunk->across != across || chunk->along != along)
        generate(chunk, context, across, along);
    return chunk;
}
