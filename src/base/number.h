// Whole numbers as users type them, in options and files.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// True if all of `text` is decimal digits with a value from `least` to `most`.
bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value);
