// A replay is refused by name, or else is written out as text that reads back the same.
#include "fuzz.h"

#include "game/run/replay_text.h"

#include <stdlib.h>
#include <string.h>

void fuzz_text(char *text) {
    Replay replay, again;
    Error error;
    if (!replay_parse("fuzz", text, &replay, &error)) {
        REQUIRE(fuzz_says(&error, "fuzz:") && replay.spans.count == 0);
        return;
    }
    REQUIRE(replay.ticks <= MAX_REPLAY_TICKS);
    char *written = replay_format(&replay);
    REQUIRE(replay_parse("fuzz", written, &again, &error) && again.ticks == replay.ticks);
    char *rewritten = replay_format(&again);
    REQUIRE(strcmp(written, rewritten) == 0);
    free(written);
    free(rewritten);
    replay_free(&replay);
    replay_free(&again);
}
