#include "game/view/diorama/map_cache.h"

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

const MapChunk *map_cache_get(MapCache *cache, const DioramaContext *context, int across,
                              int64_t along, int row_chunks) {
    int column = (across / CHUNK_CELLS % row_chunks + row_chunks) % row_chunks;
    uint64_t place =
        (uint64_t)(along - across + INT32_MAX) * (uint64_t)row_chunks + (uint64_t)column;
    MapChunk *chunk = &cache->chunks[place % MAX_CHUNKS];
    if (!chunk->generated || chunk->world != context->frame->run->state.world ||
        chunk->across != across || chunk->along != along)
        generate(chunk, context, across, along);
    return chunk;
}
