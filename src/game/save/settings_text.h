// Settings as an INI file that people edit; docs/saved-data.md describes it.
#pragma once

#include "engine/base/error.h"
#include "game/input/button_names.h"
#include "game/save/settings.h"

enum { MAX_SETTINGS_BYTES = 64 << 10 };

typedef enum {
    SETTINGS_SOUND,
    SETTINGS_FLAWED, // the error has a line for each mistake; the rest is in force
    SETTINGS_NEWER,  // what this version understands is in force
} SettingsVerdict;

// Whatever the text leaves out is as by default. `name` is for messages. With `key_label`, which
// may be NULL, a key can also be named by what the layout has on it.
SettingsVerdict settings_parse(const char *name, const char *text, Settings *settings,
                               KeyLabel *key_label, Error *error);

// `text` with new values for what differs between `before` and `after`. Every other line stays,
// so comments, mistakes and another copy's changes all survive. Blank text gives a complete file.
// The caller frees the result, which is NULL if memory ran out.
char *settings_rewrite(const char *text, const Settings *before, const Settings *after);
