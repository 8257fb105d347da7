// Guesses what a misspelt name was meant to be.
#pragma once

#include <stddef.h>

// The path whose file is named most like `path`'s, whatever their folders, extensions and letter
// case. NULL if none is close.
const char *spelling_nearest_file(const char *path, const char *const *paths, size_t count);
