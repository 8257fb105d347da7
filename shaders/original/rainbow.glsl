// The rainbow's shape, in world units from the strip's top left corner.
const vec2 RAINBOW_CENTER = vec2(400.0, 235.0);
const float RAINBOW_RADIUS = 235.0;
const float BAND_WIDTH = 15.0;
const float BANDS = 5.0;
