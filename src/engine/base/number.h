// Whole numbers as users type them, in options and files.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// True if all of `text` is decimal digits with a value from `min` to `max`.
bool number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *value);
