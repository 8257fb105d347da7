// What every shape may know about the frame.
struct Frame {
    vec2 size;      // in pixels
    float scale;    // pixels in a world unit
    float horizon;  // the row of pixels at which the world's y is 0
    float time;     // seconds of play; wraps at 200 pi, so sin(k * time) is smooth for k = n / 100
    float stage;    // from 0, and fractional while one stage's sky turns into the next
    float contrast; // 1 with high contrast, else 0
    float motion;   // 0 with reduced motion, else 1
};

uniform Frame frame;
