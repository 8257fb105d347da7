#include "game/music/instruments.h"

// Ratios a little off a whole number beat slowly against their neighbours, like a chorus.
// clang-format off
static const Instrument INSTRUMENTS[INSTRUMENT_COUNT] = {
    [MARIMBA] = {
        {{1, 0.9f}, {2, 0.18f}, {3, 0.07f}, {4, 0.38f}, {9.9f, 0.1f}}, {0.2f, 2200, 0.006f},
        .attack = 0.0015f, .decay = 0.38f, .release = 0.2f, .damping = 1.4f, .reverb = 0.3f},
    [FLUTE] = {
        {{1, 0.62f}, {2, 0.19f}, {3, 0.1f}, {4, 0.03f}, {5, 0.015f}}, {0.05f, 3000, 0.08f},
        .attack = 0.022f, .decay = 2.5f, .release = 0.05f, .attack_spread = 0.2f,
        .bend = -0.3f, .bend_time = 0.03f, .vibrato = 0.14f, .reverb = 0.45f},
    [REED] = {
        {{1, 0.65f}, {2, 0.06f}, {3, 0.3f}, {4, 0.04f}, {5, 0.15f}, {7, 0.07f}, {9, 0.03f}},
        .attack = 0.007f, .decay = 0.9f, .release = 0.03f, .attack_spread = 0.2f, .damping = 0.2f,
        .bend = -0.7f, .bend_time = 0.018f, .vibrato = 0.16f, .reverb = 0.25f},
    [HORN] = {
        {{1, 0.55f}, {2.003f, 0.33f}, {3, 0.22f}, {3.994f, 0.15f}, {5, 0.1f}, {6.01f, 0.07f},
         {7, 0.04f}, {1.005f, 0.14f}},
        .attack = 0.008f, .decay = 1.6f, .release = 0.05f, .attack_spread = 0.7f, .damping = 0.3f,
        .bend = -0.4f, .bend_time = 0.02f, .vibrato = 0.12f, .width = 0.25f, .reverb = 0.35f},
    [ELECTRIC_PIANO] = {
        {{1, 0.6f}, {1.003f, 0.25f}, {2, 0.36f}, {3, 0.17f}, {4, 0.1f}, {5, 0.04f}, {7, 0.07f},
         {14, 0.025f}},
        .attack = 0.002f, .decay = 0.8f, .release = 0.05f, .damping = 0.7f, .width = 0.3f,
        .reverb = 0.3f},
    [HARP] = {
        {{1, 0.8f}, {2, 0.45f}, {3.002f, 0.28f}, {4.005f, 0.17f}, {5.01f, 0.09f}, {6.02f, 0.07f},
         {7.03f, 0.05f}, {9.06f, 0.03f}},
        .attack = 0.0015f, .decay = 0.42f, .release = 0.13f, .damping = 0.7f, .reverb = 0.4f},
    [BELL] = {
        {{1, 0.65f}, {1.002f, 0.25f}, {2, 0.2f}, {3, 0.06f}, {4.01f, 0.16f}, {5.4f, 0.05f},
         {8.9f, 0.03f}},
        .attack = 0.0015f, .decay = 0.7f, .release = 0.35f, .damping = 0.9f, .width = 0.3f,
        .reverb = 0.6f},
    [PAD] = {
        {{0.998f, 0.55f}, {1.002f, 0.45f}, {2.005f, 0.27f}, {1.995f, 0.3f}, {2.994f, 0.21f},
         {4.008f, 0.15f}, {6.01f, 0.09f}, {7.985f, 0.06f}},
        .attack = 0.12f, .decay = 6, .release = 0.16f, .attack_spread = 0.7f, .width = 0.7f,
        .reverb = 0.55f},
    [ROUND_BASS] = {
        {{1, 0.85f}, {2, 0.45f}, {3, 0.2f}, {4, 0.1f}, {5, 0.04f}},
        .attack = 0.005f, .decay = 1.1f, .release = 0.035f, .damping = 0.6f},
    [PLUCKED_BASS] = {
        {{1, 0.85f}, {2, 0.55f}, {3, 0.36f}, {4, 0.26f}, {5, 0.19f}, {6, 0.14f}, {8, 0.1f},
         {10, 0.06f}},
        .attack = 0.003f, .decay = 0.6f, .release = 0.025f, .damping = 0.8f},

    [KICK] = {
        {{0.25f, 1}, {0.5f, 0.2f}}, {0.25f, 1200, 0.006f},
        .attack = 0.001f, .decay = 0.07f, .release = 0.04f, .bend = 22, .bend_time = 0.018f},
    [SNARE] = {
        {{1, 0.55f}, {1.6f, 0.3f}}, {1, 3200, 0.055f},
        .attack = 0.001f, .decay = 0.035f, .release = 0.06f, .bend = 4, .bend_time = 0.012f,
        .reverb = 0.3f},
    [WOODBLOCK] = {
        {{4, 0.8f}, {6.3f, 0.4f}, {10.7f, 0.15f}}, {0.5f, 2600, 0.008f},
        .attack = 0.001f, .decay = 0.018f, .release = 0.03f, .reverb = 0.35f},
    [HAT] = {
        .noise = {1, 10000, 0.03f}, .attack = 0.001f, .release = 0.03f, .reverb = 0.08f},
    [SHAKER] = {
        .noise = {1.5f, 7000, 0.028f}, .attack = 0.009f, .release = 0.03f, .reverb = 0.15f},
    [CYMBAL] = {
        .noise = {1, 7500, 0.5f}, .attack = 0.003f, .release = 0.5f, .reverb = 0.5f},

    [CHIME] = {
        {{1, 1}, {2, 0.3f}, {3, 0.18f}, {5.4f, 0.07f}},
        .attack = 0.001f, .decay = 0.17f, .release = 0.12f, .damping = 0.6f, .reverb = 0.35f},
    [BLIP] = {
        {{1, 1}, {2, 0.15f}, {3, 0.2f}},
        .attack = 0.002f, .decay = 0.055f, .release = 0.04f, .damping = 0.4f, .reverb = 0.15f},
    [HOP] = {
        {{1, 1}, {2, 0.22f}, {3, 0.12f}},
        .attack = 0.005f, .decay = 0.065f, .release = 0.04f, .bend = -12, .bend_time = 0.022f,
        .reverb = 0.12f},
    [SPRING] = {
        {{1, 1}, {2, 0.35f}, {3, 0.22f}, {5, 0.08f}}, {0.15f, 3000, 0.15f},
        .attack = 0.006f, .decay = 0.22f, .release = 0.1f, .bend = -24, .bend_time = 0.06f,
        .vibrato = 0.8f, .reverb = 0.3f},
    [DROOP] = {
        {{1, 1}, {2, 0.4f}, {3, 0.35f}, {5, 0.14f}, {7, 0.05f}},
        .attack = 0.006f, .decay = 0.15f, .release = 0.05f, .damping = 0.3f, .bend = 4,
        .bend_time = 0.025f, .reverb = 0.2f},
    [THUD] = {
        {{1, 1}, {2, 0.35f}}, {0.9f, 500, 0.02f},
        .attack = 0.002f, .decay = 0.035f, .release = 0.04f, .bend = 8, .bend_time = 0.015f},
    [RATTLE] = {
        {{1, 0.6f}, {3, 0.3f}, {5, 0.15f}}, {0.9f, 4200, 0.018f},
        .attack = 0.002f, .decay = 0.03f, .release = 0.03f, .reverb = 0.08f},
    [SNAP] = {
        {{1, 0.7f}, {2.7f, 0.4f}, {4.3f, 0.25f}}, {1.6f, 1500, 0.022f},
        .attack = 0.001f, .decay = 0.03f, .release = 0.03f, .bend = 12, .bend_time = 0.012f,
        .reverb = 0.12f},
    [SNIP] = {
        .noise = {1.5f, 4500, 0.022f}, .attack = 0.004f, .release = 0.03f, .bend = -10,
        .bend_time = 0.02f, .reverb = 0.05f},
};
// clang-format on

const Instrument *instrument_of(InstrumentName name) {
    return &INSTRUMENTS[name];
}
