// A control's value in the settings file: a list of keys and pad buttons.
#pragma once

#include "engine/base/error.h"
#include "game/input/bindings.h"
#include "game/input/button_names.h"

typedef struct {
    bool named[BUTTON_COUNT];
    bool no_key, no_pad; // the list says that there is none, and is not just silent
} ButtonList;

// `text` is in lower case. Commas, spaces, "or" and "and" separate the names, which may be quoted
// and may have spaces in them.
bool button_list_parse(const char *text, KeyLabel *key_label, ButtonList *list, Error *error);
