// Whatever exported data is read can be exported again, and then holds as much.
#include "fuzz.h"

#include "game/save/archive.h"

void fuzz_text(char *text) {
    Archive archive, again;
    Error error;
    if (!archive_parse("fuzz", text, &archive, &error)) {
        REQUIRE(fuzz_says(&error, "fuzz:"));
        return;
    }
    REQUIRE(archive_has_signature(text));
    char *written = archive_format(&archive);
    REQUIRE(archive_parse("fuzz", written, &again, &error));
    REQUIRE(again.records.count == archive.records.count);
    REQUIRE(again.ghosts.count == archive.ghosts.count);
    REQUIRE(again.unfinished.count == archive.unfinished.count);
    free(written);
    archive_free(&archive);
    archive_free(&again);
}
