#include "game/save/settings.h"

#include "game/save/view.h"

enum { VOLUME_NOTCH = 10 };

Settings settings_default(void) {
    return (Settings){.value = {[SETTING_MUSIC] = 80,
                                [SETTING_EFFECTS] = 80,
                                [SETTING_VIEW] = VIEW_SIDE,
                                [SETTING_GHOST] = true},
                      .bindings = bindings_default(),
                      .theme = {DEFAULT_THEME}};
}

void settings_nudge(Settings *settings, Setting setting, int direction) {
    int value = settings->value[setting];
    if (setting_is_volume(setting)) {
        value += direction * VOLUME_NOTCH;
        value = value < 0 ? 0 : value > MAX_VOLUME ? MAX_VOLUME : value;
    } else {
        int count = setting == SETTING_VIEW ? VIEW_COUNT : 2;
        value = (value + direction + count) % count;
    }
    settings->value[setting] = (uint8_t)value;
}
