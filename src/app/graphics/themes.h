// The themes that there are: the shipped ones, and the folders under themes/ in the data folder.
// One of the user's takes the place of a shipped one with the same name.
#pragma once

#include "engine/gl/shader_folder.h"
#include "game/save/theme.h"

// False, with a list of the names, if there is no such theme.
bool themes_find(const char *name, ShaderTheme *theme, Error *error);

// The next or previous theme, going round. It reads the folder, so a new theme is found at once.
ThemeName themes_next(const char *name, int direction);
