// Sound is made a block at a time. Pitch and loudness are decided once a block, which leaves
// inner loops of a fixed length that compilers turn into vector instructions.
#pragma once

enum {
    AUDIO_RATE = 48000, // frames a second; a frame is a left and a right sample
    BLOCK_FRAMES = 64,
};

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / AUDIO_RATE)

// Where voices add themselves up. Full scale is 1.
typedef struct {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
    float to_reverb[BLOCK_FRAMES];
} Bus;

// `value`, moved towards `goal` by at most `max`.
static inline float move_towards(float value, float goal, float max) {
    if (goal > value + max) return value + max;
    return goal < value - max ? value - max : goal;
}

static inline float clamped(float value, float min, float max) {
    if (value < min) return min;
    return value > max ? max : value;
}
