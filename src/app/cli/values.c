#include "app/cli/values.h"

#include "engine/base/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SIDE = 16384, MAX_PIXELS = 1 << 27 };

static void store(Options *options, Field field, const void *value) {
    memcpy((char *)options + field.offset, value, field.size);
}

static bool store_number(const OptionSpec *option, const char *text, Options *options,
                         Error *error) {
    uint64_t wide;
    if (!number_parse(text, option->min, option->max, &wide))
        return error_set(error,
                         "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                         option->name, option->min, option->max, text);
    int narrow = (int)wide;
    store(options, option->field, option->field.size == sizeof narrow ? (void *)&narrow : &wide);
    return true;
}

static bool store_percent(const OptionSpec *option, const char *text, Options *options,
                          Error *error) {
    char *end;
    double percent = strtod(text, &end);
    if (end == text || !(percent >= 0 && isfinite(percent)) || (*end && strcmp(end, "%") != 0))
        return error_set(error, "--%s takes a percentage, such as 5 or 2.5, not '%s'", option->name,
                         text);
    store(options, option->field, &percent);
    return true;
}

static bool store_choice(const OptionSpec *option, const char *text, Options *options,
                         Error *error) {
    for (int i = 0; option->choice(i); i++) {
        if (strcasecmp(text, option->choice(i)) != 0) continue;
        store(options, option->field, &i);
        return true;
    }
    return error_set(error, "--%s is %s, not '%s'", option->name, option_choices(option).text,
                     text);
}

static bool store_size(const char *text, Options *options, Error *error) {
    char sides[2][16];
    int end = 0;
    uint64_t width, height;
    if (sscanf(text, "%15[0-9]%*1[xX]%15[0-9]%n", sides[0], sides[1], &end) != 2 || text[end] ||
        !number_parse(sides[0], 1, MAX_SIDE, &width) ||
        !number_parse(sides[1], 1, MAX_SIDE, &height) || width * height > MAX_PIXELS)
        return error_set(error,
                         "--size takes WIDTHxHEIGHT, each from 1 to %d and at most %d pixels in "
                         "all, not '%s'",
                         MAX_SIDE, MAX_PIXELS, text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

// A later setting overrides an earlier one, as is usual, but a second path reads as "both".
static bool store_path(const OptionSpec *option, const char *text, Options *options, Error *error) {
    int count = 0, max = option_max_paths(option);
    for (const char *earlier; (earlier = option_path(option, options, count)); count++)
        if (strcmp(earlier, text) == 0) return true;
    if (count == max)
        return max == 1 ? error_set(error, "--%s is given twice, and takes one path", option->name)
                        : error_set(error, "--%s takes at most %d paths", option->name, max);
    Field slot = {option->field.offset + (size_t)count * sizeof text, sizeof text};
    store(options, slot, (const void *)&text);
    return true;
}

bool option_store(const OptionSpec *option, const char *text, Options *options, Error *error) {
    store(options, option->given, &(bool){true});
    switch (option->kind) {
    case VALUE_NUMBER: return store_number(option, text, options, error);
    case VALUE_PERCENT: return store_percent(option, text, options, error);
    case VALUE_CHOICE: return store_choice(option, text, options, error);
    case VALUE_SIZE: return store_size(text, options, error);
    case VALUE_NONE: store(options, option->field, &(bool){true}); return true;
    case VALUE_NAME: store(options, option->field, (const void *)&text); return true;
    default: return store_path(option, text, options, error);
    }
}
