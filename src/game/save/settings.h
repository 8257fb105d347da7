// The player's choices, as plain data.
#pragma once

#include "game/input/bindings.h"
#include "game/save/theme.h"

typedef enum {
    SETTING_MUSIC,   // per cent
    SETTING_EFFECTS, // per cent
    SETTING_VIEW,    // a View
    SETTING_THEME,   // its value is `theme`
    SETTING_MUTE,    // this and the rest are off or on
    SETTING_FULLSCREEN,
    SETTING_GHOST,
    SETTING_REDUCED_MOTION,
    SETTING_HIGH_CONTRAST,
    SETTING_SLOW,
    SETTING_NO_DEATHS,
    SETTING_COUNT
} Setting;

enum { MAX_VOLUME = 100 };

typedef struct {
    uint8_t value[SETTING_COUNT];
    Bindings bindings;
    ThemeName theme;
} Settings;

Settings settings_default(void);

static inline bool setting_is_volume(Setting setting) {
    return setting == SETTING_MUSIC || setting == SETTING_EFFECTS;
}

// Turns a volume up or down a notch, or moves another setting round its values. Not the theme.
void settings_nudge(Settings *settings, Setting setting, int direction);
