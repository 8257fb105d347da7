// One "name = value" of the settings file: a Setting, or after those, an Intent's buttons.
#pragma once

#include "engine/base/error.h"
#include "game/input/button_names.h"
#include "game/save/settings.h"

enum { ENTRY_COUNT = SETTING_COUNT + INTENT_COUNT - 1 };

typedef struct {
    char text[BUTTON_COUNT * 4]; // enough for every name, since most buttons have none
} EntryValue;

const char *entry_name(int entry);

// The comment that goes above the entry in a new file, or "".
const char *entry_heading(int entry);

EntryValue entry_format(int entry, const Settings *settings);

typedef struct {
    bool given[ENTRY_COUNT]; // by earlier lines, so their buttons are taken
    KeyLabel *key_label;     // or NULL
} EntryContext;

// `value` is in lower case. On failure the settings are unchanged.
bool entry_parse(int entry, const char *value, const EntryContext *context, Settings *settings,
                 Error *error);
