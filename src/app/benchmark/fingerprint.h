// A small summary of a picture, in which drivers that draw it rightly agree. For each cell of a
// coarse grid it has the mean colour, and how much the pixels differ from their neighbours.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FINGERPRINT_COLUMNS = 16, FINGERPRINT_ROWS = 9, FINGERPRINT_CHANNELS = 4 };
enum { FINGERPRINT_BYTES = FINGERPRINT_COLUMNS * FINGERPRINT_ROWS * FINGERPRINT_CHANNELS };

typedef struct {
    char hex[2 * FINGERPRINT_BYTES + 1];
} Fingerprint;

// `pixels` are RGB rows, and there is at least one for each cell.
Fingerprint fingerprint_of(const uint8_t *pixels, int width, int height);

// The greatest difference, of 255, from the text of another. 255 if that is no fingerprint.
int fingerprint_difference(const Fingerprint *fingerprint, const char *other);
