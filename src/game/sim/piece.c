#include "game/sim/piece.h"

#include "game/sim/geometry.h"

enum { HALF_ROW = PIECE_ROW_HEIGHT / 2, QUARTER_BLOCK = BLOCK_WIDTH / 4 };

static void lay_ground(Tile *tile, Ground ground, int top) {
    if (tile->ground != GROUND_GAP) return; // a higher row has laid it
    tile->ground = ground;
    tile->top = (int16_t)top;
}

static void place_coin(Tile *tile, int across, int y) {
    if (tile->coin_count == MAX_BLOCK_COINS) return;
    tile->coin_across[tile->coin_count] = (uint8_t)across;
    tile->coin_y[tile->coin_count++] = (int16_t)y;
}

static void read_symbol(Tile *tile, char symbol, int across, int row_top) {
    switch (symbol) {
    case '#': lay_ground(tile, GROUND_GRASS, row_top); break;
    case '_': lay_ground(tile, GROUND_GRASS, row_top + HALF_ROW); break;
    case '%': lay_ground(tile, GROUND_PURPLE, row_top); break;
    case '~': lay_ground(tile, GROUND_ROLLING, row_top); break;
    case 'o': place_coin(tile, across, row_top + HALF_ROW); break;
    case '=':
        tile->cloud = true;
        tile->cloud_top = (int16_t)row_top;
        break;
    case 'P':
        tile->plant = true;
        tile->plant_y = (int16_t)(row_top + HALF_ROW);
        break;
    default:
        if (symbol >= '1' && symbol < '1' + MAX_PIECE_SIGNS) tile->sign = (uint8_t)(symbol - '0');
    }
}

Tile piece_tile(const Piece *piece, int column, int lift) {
    Tile tile = {0};
    for (int row = 0; row < piece->row_count; row++) {
        int row_top = WORLD_FLOOR - lift - (piece->row_count - row) * PIECE_ROW_HEIGHT;
        const char *pair = &piece->rows[row][2 * column];
        read_symbol(&tile, pair[0], QUARTER_BLOCK, row_top);
        read_symbol(&tile, pair[1], BLOCK_WIDTH - QUARTER_BLOCK, row_top);
    }
    return tile;
}
