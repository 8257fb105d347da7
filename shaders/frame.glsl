// What every shader may know about the frame. Positions are in pixels, with y downwards.
layout(std140) uniform Frame {
    mat4 projection;
    vec4 clip; // left, top, right, bottom
    vec2 size;
    float scale;    // pixels in a world unit; a block is 50 units wide
    float horizon;  // where the world's y is 0
    float time;     // seconds of play; wraps at 200 pi, so sin(k * time) is smooth for k = n / 100
    float stage;    // from 0, and fractional while one stage's sky turns into the next
    float contrast; // 1 with high contrast, else 0
    float motion;   // 0 with reduced motion, else 1
} frame;
