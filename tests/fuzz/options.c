// Each line is an argument. The command is refused with a reason, or else is within the limits.
#include "fuzz.h"

#include "app/cli/parse.h"
#include "game/run/replay.h"

#include <string.h>

enum { MAX_ARGUMENTS = 32 };

void fuzz_text(char *text) {
    char *arguments[MAX_ARGUMENTS + 1] = {"beholder"};
    int count = 1;
    while (text && count < MAX_ARGUMENTS)
        arguments[count++] = strsep(&text, "\n");
    if (!*arguments[count - 1]) arguments[--count] = NULL;
    Options options;
    Error error = {0};
    if (!options_parse(count, arguments, &options, &error)) {
        REQUIRE(error.text[0] && fuzz_says(&error, ""));
        return;
    }
    int width, height;
    options_frame_size(&options, &width, &height);
    REQUIRE(width > 0 && height > 0 && (int64_t)width * height * 4 <= INT32_MAX);
    REQUIRE(options.ticks >= 0 && options.ticks <= MAX_REPLAY_TICKS);
    REQUIRE(options.frames >= 0 && options.frames <= MAX_FRAMES && options.count >= 0);
}
