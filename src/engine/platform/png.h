// Pictures as PNG files.
#pragma once

#include "engine/base/error.h"

#include <stdint.h>

// `pixels` are RGB rows from the top.
bool png_write(const char *path, const uint8_t *pixels, int width, int height, Error *error);

// The same file in base 64, for a data URL. The caller frees it. NULL if memory ran out.
char *png_base64(const uint8_t *pixels, int width, int height);
