// A block's measures, in world units.
const float BLOCK_WIDTH = 50.0;
const float CORNER = 7.0;   // radius, where a side is bare
const float OVERHANG = 2.0; // of the grass, beyond a bare side
const float BLADE_HEIGHT = 4.0;
const float TURF_DEPTH = 8.0;
const float PURPLE_GROUND = 1.0, ROLLING_GROUND = 2.0;
