// Pictures as PNG files.
#pragma once

#include "base/problem.h"

#include <stdint.h>

// `pixels` are RGB rows from the top.
bool png_write(const char *path, const uint8_t *pixels, int width, int height, Problem *problem);
