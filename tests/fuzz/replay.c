// A replay is refused by name, or else is written out as text that reads back the same.
#include "fuzz.h"

#include "play/replay_text.h"

#include <stdlib.h>
#include <string.h>

void fuzz_text(char *text) {
    Replay replay, again;
    Problem problem;
    if (!replay_parse("fuzz", text, &replay, &problem)) {
        REQUIRE(fuzz_says(&problem, "fuzz:") && replay.count == 0);
        return;
    }
    REQUIRE(replay.ticks <= REPLAY_TICKS_MOST);
    char *written = replay_format(&replay);
    REQUIRE(replay_parse("fuzz", written, &again, &problem) && again.ticks == replay.ticks);
    char *rewritten = replay_format(&again);
    REQUIRE(strcmp(written, rewritten) == 0);
    free(written);
    free(rewritten);
    replay_free(&replay);
    replay_free(&again);
}
