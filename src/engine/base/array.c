#include "engine/base/array.h"

#include <stdint.h>
#include <string.h>

enum { MIN_CAPACITY = 16 };

// Doubling keeps the cost of adding an item constant on average.
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size) return false;
    size_t wanted = *capacity ? 2 * *capacity : MIN_CAPACITY;
    if (wanted < needed) wanted = needed;
    void *old;
    memcpy(&old, items, sizeof old);
    void *grown = realloc(old, wanted * item_size);
    if (!grown) return false;
    memcpy(items, &grown, sizeof grown);
    *capacity = wanted;
    return true;
}
