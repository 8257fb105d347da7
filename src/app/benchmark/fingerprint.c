#include "app/benchmark/fingerprint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RED, GREEN, BLUE, DETAIL };

static void write_cell(char *hex, const uint8_t *corner, int columns, int rows, size_t stride) {
    size_t sums[FINGERPRINT_CHANNELS] = {0}, count = (size_t)columns * (size_t)rows;
    for (int y = 0; y < rows; y++) {
        const uint8_t *pixel = corner + (size_t)y * stride;
        for (int x = 0; x < columns; x++, pixel += 3) {
            for (int channel = RED; channel <= BLUE; channel++)
                sums[channel] += pixel[channel];
            const uint8_t *left = x ? pixel - 3 : pixel, *above = y ? pixel - stride : pixel;
            sums[DETAIL] +=
                (size_t)(abs(pixel[GREEN] - left[GREEN]) + abs(pixel[GREEN] - above[GREEN]));
        }
    }
    for (size_t channel = 0; channel < FINGERPRINT_CHANNELS; channel++) {
        size_t mean = (sums[channel] + count / 2) / count;
        snprintf(hex + 2 * channel, 3, "%02x", mean < UINT8_MAX ? (uint8_t)mean : UINT8_MAX);
    }
}

Fingerprint fingerprint_of(const uint8_t *pixels, int width, int height) {
    Fingerprint fingerprint;
    char *hex = fingerprint.hex;
    int columns = width / FINGERPRINT_COLUMNS, rows = height / FINGERPRINT_ROWS;
    size_t stride = 3 * (size_t)width;
    for (size_t y = 0; y < FINGERPRINT_ROWS; y++)
        for (size_t x = 0; x < FINGERPRINT_COLUMNS; x++, hex += (size_t)2 * FINGERPRINT_CHANNELS)
            write_cell(hex, pixels + y * (size_t)rows * stride + 3 * x * (size_t)columns, columns,
                       rows, stride);
    return fingerprint;
}

static int byte_at(const char *hex) {
    return (int)strtol((char[]){hex[0], hex[1], '\0'}, NULL, 16);
}

int fingerprint_difference(const Fingerprint *fingerprint, const char *other) {
    size_t digits = sizeof fingerprint->hex - 1;
    if (strspn(other, "0123456789abcdef") != digits) return UINT8_MAX;
    int worst = 0;
    for (size_t i = 0; i < digits; i += 2) {
        int difference = abs(byte_at(fingerprint->hex + i) - byte_at(other + i));
        if (difference > worst) worst = difference;
    }
    return worst;
}
