// Builds a text of any length piece by piece. A zeroed StringBuilder is empty.
#pragma once

#include "engine/base/array.h"

typedef struct {
    ARRAY(char) chars; // the count leaves out the terminator
    bool out_of_memory;
} StringBuilder;

__attribute__((format(printf, 2, 3))) void string_append(StringBuilder *builder, const char *format,
                                                         ...);

// Gives the text to the caller, who frees it. NULL if memory ran out at any point.
char *string_finish(StringBuilder *builder);
