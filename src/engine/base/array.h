// A growable array of any type. A zeroed one is empty; array_free releases any other.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// Makes room for `more` items beyond the count. False, with nothing changed, if memory ran out.
#define array_reserve(array, more)                                                                 \
    ((size_t)(more) <= (array)->capacity - (array)->count ||                                       \
     array_grow(&(array)->items, &(array)->capacity, (array)->count + (more),                      \
                sizeof *(array)->items))

// Adds `more` items for the caller to fill in, and gives the first. NULL if memory ran out.
#define array_extend(array, more)                                                                  \
    (array_reserve(array, more) ? (array)->items + ((array)->count += (more)) - (more) : NULL)

// The item may be a compound literal. False if memory ran out.
#define array_push(array, ...)                                                                     \
    (array_reserve(array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

// For the macros above. `items` is the address of the array's pointer.
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);
