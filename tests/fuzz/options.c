// Each line is an argument. The command is refused with a reason, or else is within the limits.
#include "fuzz.h"

#include "app/options.h"
#include "play/replay.h"

#include <string.h>

enum { ARGUMENTS_MOST = 32 };

void fuzz_text(char *text) {
    char *arguments[ARGUMENTS_MOST + 1] = {"beholder"};
    int count = 1;
    while (text && count < ARGUMENTS_MOST)
        arguments[count++] = strsep(&text, "\n");
    if (!*arguments[count - 1]) arguments[--count] = NULL;
    Options options;
    Problem problem = {0};
    if (!options_parse(count, arguments, &options, &problem)) {
        REQUIRE(problem.text[0] && fuzz_says(&problem, ""));
        return;
    }
    int width, height;
    options_frame_size(&options, &width, &height);
    REQUIRE(width > 0 && height > 0 && (int64_t)width * height * 4 <= INT32_MAX);
    REQUIRE(options.ticks >= 0 && options.ticks <= REPLAY_TICKS_MOST);
    REQUIRE(options.frames >= 0 && options.frames <= FRAMES_MOST && options.count >= 0);
}
