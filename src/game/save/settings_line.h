// One line of the settings file, as people type it, reduced to a name and a value.
#pragma once

#include "engine/base/lines.h"

enum { MAX_SETTING_LINE = 197 }; // bytes before the comment; inih takes no more

typedef struct {
    const char *comment; // in the text, where the value has ended
    bool malformed;
    // In lower case, and empty if the line sets nothing.
    char name[MAX_SETTING_LINE], value[MAX_SETTING_LINE];
} SettingLine;

SettingLine setting_line_read(Line line);
