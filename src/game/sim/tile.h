// One block of a course as it was laid out, before time or the player has changed it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_BLOCK_COINS = 3 };

typedef enum { GROUND_GAP, GROUND_GRASS, GROUND_PURPLE, GROUND_ROLLING } Ground;

// Small, since the state keeps the tiles around the eye.
typedef struct {
    int16_t top, cloud_top, plant_y;
    int16_t coin_y[MAX_BLOCK_COINS];
    uint8_t coin_across[MAX_BLOCK_COINS]; // from the block's left
    uint8_t coin_count;
    uint8_t ground; // a Ground
    uint8_t sign;   // from 1, among its piece's signs; 0 for none
    bool cloud : 1, plant : 1;
    bool checkpoint : 1;
} Tile;
