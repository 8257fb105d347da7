// A theme is a named folder of shaders. Letter case does not matter in its name.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define DEFAULT_THEME "default" // the game's own look

// Padded with zeros, so that settings can be compared as bytes.
typedef struct {
    char text[64];
} ThemeName;

// Whether the settings file can hold it.
static inline bool theme_name_is_valid(const char *text) {
    return *text && strlen(text) < sizeof(ThemeName) && !strpbrk(text, "#;\"'\r\n");
}

static inline ThemeName theme_name(const char *text) {
    ThemeName name = {""};
    snprintf(name.text, sizeof name.text, "%.*s", (int)sizeof name.text - 1, text);
    return name;
}
