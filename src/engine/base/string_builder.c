#include "engine/base/string_builder.h"

#include <stdarg.h>
#include <stdio.h>

// A piece that does not fit tells its length, and is then printed again.
void string_append(StringBuilder *builder, const char *format, ...) {
    for (size_t needed = 1; !builder->out_of_memory;) {
        if (!array_reserve(&builder->chars, needed)) break;
        size_t room = builder->chars.capacity - builder->chars.count;
        va_list arguments;
        va_start(arguments, format);
        int length =
            vsnprintf(builder->chars.items + builder->chars.count, room, format, arguments);
        va_end(arguments);
        if (length < 0) break;
        needed = (size_t)length + 1;
        if (needed > room) continue;
        builder->chars.count += (size_t)length;
        return;
    }
    builder->out_of_memory = true;
}

char *string_finish(StringBuilder *builder) {
    string_append(builder, "%s", ""); // so that an empty text is not NULL
    if (builder->out_of_memory) array_free(&builder->chars);
    char *text = builder->chars.items;
    *builder = (StringBuilder){0};
    return text;
}
