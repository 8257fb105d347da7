// Numbers as text, in options, files and reports.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// True if all of `text` is decimal digits with a value from `min` to `max`.
bool number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *value);

enum { NUMBER_SIZE = 32 };

// Fills and returns `text`, with the fewest digits that read back to the same double.
const char *number_format(char text[NUMBER_SIZE], double value);
