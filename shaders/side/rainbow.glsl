// The rainbow's shape, in world units. It stands far away, so it does not scroll.
const vec2 RAINBOW_CENTER = vec2(0.6, 128.0); // x is a share of the frame's width
const float RAINBOW_RADIUS = 215.0;
const float BAND_WIDTH = 9.5;
const float GLOW_WIDTH = 1.1; // in bands
