#include "game/music/cues.h"
#include "game/music/instruments.h"

#include <stdlib.h>

typedef struct {
    uint32_t event; // that triggers it, if any does
    InstrumentName instrument;
    float level;
    int pitch;      // it starts on the first note of the chord above this
    int notes;      // how many in a row, going up the chord, or down if negative
    float gap;      // seconds between them
    float cooldown; // seconds before the cue can sound again
    int streak;     // semitones through which a series of these cues climbs, or falls if negative
    float timeout;  // seconds of quiet that end a series
} CueSpec;

// clang-format off
static const CueSpec CUE_SPECS[CUE_COUNT] = {
    //                     event                 instrument level pitch notes  gap  cooldown streak timeout
    [CUE_JUMP]          = {EVENT_JUMP,           HOP,     0.19f,  64,   1,   0,      0.04f,   0, 0},
    [CUE_LAND]          = {EVENT_LAND,           THUD,    0.30f,  44,   1,   0,      0.04f,   0, 0},
    [CUE_BOUNCE]        = {EVENT_BOUNCE,         BLIP,    0.19f,  58,   1,   0,      0.04f,   0, 0},
    [CUE_CHAIN_BROKEN]  = {EVENT_CHAIN_BROKEN,   DROOP,   0.08f,  62,  -2,   0.09f,  0.3f,    0, 0},
    [CUE_COIN]          = {EVENT_COIN,           CHIME,   0.17f,  73,   1,   0,      0,      21, 2},
    [CUE_SINK]          = {EVENT_SINK,           DROOP,   0.14f,  60,   1,   0,      0.11f, -19, 0.3f},
    [CUE_FLING]         = {EVENT_FLING,          SPRING,  0.22f,  74,   1,   0,      0.1f,    0, 0},
    [CUE_PLANT_WARNING] = {EVENT_PLANT_WARNING,  RATTLE,  0.32f,  66,   4,   0.055f, 0.1f,    0, 0},
    [CUE_PLANT_BITE]    = {EVENT_PLANT_BITE,     SNAP,    0.32f,  55,  -2,   0.04f,  0.05f,   0, 0},
    [CUE_PLANT_BOUNCE]  = {EVENT_PLANT_BOUNCE,   SPRING,  0.22f,  62,   1,   0,      0.1f,    0, 0},
    [CUE_CHECKPOINT]    = {EVENT_CHECKPOINT,     BELL,    0.12f,  70,   4,   0.08f,  0.5f,    0, 0},
    [CUE_STAGE]         = {EVENT_STAGE,          HARP,    0.12f,  58,  10,   0.045f, 0.5f,    0, 0},
    [CUE_DEATH]         = {EVENT_DEATH,          DROOP,   0.22f,  67,  -5,   0.07f,  0.1f,    0, 0},
    [CUE_SPAWN]         = {EVENT_SPAWN,          HOP,     0.11f,  69,   2,   0.07f,  0.1f,    0, 0},
    [CUE_FINISH]        = {EVENT_FINISH,         CHIME,   0.15f,  72,   7,   0.045f, 1,       0, 0},
    [CUE_MOW]           = {0,                    SNIP,    0.13f,  60,   1,   0,      0.06f,   0, 0},
    [CUE_MENU_MOVE]     = {0,                    BLIP,    0.17f,  74,   1,   0,      0.03f,   0, 0},
    [CUE_MENU_CHOOSE]   = {0,                    CHIME,   0.17f,  74,   2,   0.06f,  0.03f,   0, 0},
    [CUE_MENU_BACK]     = {0,                    BLIP,    0.17f,  71,  -2,   0.06f,  0.03f,   0, 0},
};
// clang-format on

// Frequent effects are quieter when they repeat quickly, so that they do not mask the music.
#define FREQUENT_EVENTS (EVENT_JUMP | EVENT_BOUNCE | EVENT_COIN)
#define REPEAT_GAIN 0.7f
#define REPEAT_SECONDS 0.7

// In world units from the eye.
#define FULL_PAN_DISTANCE 220.0f
#define HALF_LEVEL_DISTANCE 260.0f

// A series goes on from its last note, whatever the chord has become, and starts again at the end
// of its range.
static int first_pitch(const Cues *cues, Chord chord, Cue cue) {
    const CueSpec *spec = &CUE_SPECS[cue];
    if (cues->now < cues->last[cue].streak_ends) {
        int pitch = chord_next(chord, cues->last[cue].pitch, spec->streak > 0 ? 1 : -1);
        if (abs(pitch - spec->pitch) <= abs(spec->streak)) return pitch;
    }
    return chord_next(chord, spec->pitch, 1);
}

static void play_from(Cues *cues, Chord chord, Cue cue, int pitch, float strength, float pan) {
    const CueSpec *spec = &CUE_SPECS[cue];
    if (cues->now < cues->last[cue].ready) return;
    if (cues->now < cues->last[cue].ready + REPEAT_SECONDS && spec->event & FREQUENT_EVENTS)
        strength *= REPEAT_GAIN;
    cues->last[cue].ready = cues->now + spec->cooldown;
    cues->last[cue].streak_ends = cues->now + spec->timeout;
    cues->last[cue].pitch = pitch;
    for (int i = 0; i < abs(spec->notes); i++) {
        float seconds = i + 1 < abs(spec->notes) ? spec->gap : 0.3f;
        synth_play(&cues->synth,
                   (Note){instrument_of(spec->instrument), (float)pitch, spec->level * strength,
                          pan, seconds, spec->gap * (float)i});
        pitch = chord_next(chord, pitch, spec->notes > 0 ? 1 : -1);
    }
}

void cues_play(Cues *cues, Chord chord, Cue cue, float strength, float pan) {
    chord.seventh = false;
    play_from(cues, chord, cue, first_pitch(cues, chord, cue), strength, pan);
}

// Each link of the chain rings one note of the chord higher.
static void play_bounce(Cues *cues, Chord chord, int chain) {
    int pitch = CUE_SPECS[CUE_BOUNCE].pitch;
    chord.seventh = true;
    for (int i = 0; i < chain; i++)
        pitch = chord_next(chord, pitch, 1);
    play_from(cues, chord, CUE_BOUNCE, pitch, 1, 0);
}

static void play_plant(Cues *cues, Chord chord, Cue cue, float offset) {
    float distance = offset / HALF_LEVEL_DISTANCE;
    cues_play(cues, chord, cue, 1 / (1 + distance * distance),
              0.9f * clamped(offset / FULL_PAN_DISTANCE, -1, 1));
}

void cues_hear(Cues *cues, Chord chord, const State *state, const Events *events) {
    uint32_t happened = events->happened;
    if (happened & EVENT_BOUNCE) happened &= ~(uint32_t)EVENT_JUMP; // its note is the take-off
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if (!(happened & CUE_SPECS[cue].event)) continue;
        if (cue == CUE_BOUNCE)
            play_bounce(cues, chord, state->chain);
        else if (cue == CUE_PLANT_WARNING || cue == CUE_PLANT_BITE)
            play_plant(cues, chord, cue, (float)(events->plant.x - state->x));
        else
            cues_play(cues, chord, cue, cue == CUE_LAND ? clamped(events->impact, 0.2f, 1.3f) : 1,
                      0);
    }
}

void cues_render(Cues *cues, Tone tone, Bus *bus) {
    synth_render(&cues->synth, tone, bus);
    cues->now += BLOCK_SECONDS;
}
