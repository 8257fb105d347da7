// Whatever records are read can be shown, and are written out as a sound file of as many.
#include "fuzz.h"

#include "game/save/records_text.h"
#include "game/ui/menu/pages.h"

#include <stdlib.h>

static const char *no_label(Button key) {
    (void)key;
    return NULL;
}

static void show(const Records *records) {
    Settings settings = settings_default();
    Run run = run_start((Setup){0});
    RecordList listed = {0};
    REQUIRE(record_list_fill(&listed, records));
    MenuFacts facts = {.listed = &listed,
                       .settings = &settings,
                       .records = records,
                       .run = &run,
                       .key_label = no_label};
    Menu menu;
    menu_show(&menu, SCREEN_TITLE);
    pages_build(&menu, &facts);
    menu_show(&menu, SCREEN_RECORDS);
    for (menu.mode = 0; (int)menu.mode < SEEDED_MODE_COUNT; menu.mode++)
        REQUIRE(pages_build(&menu, &facts).item_count > 0);
    array_free(&listed);
}

void fuzz_text(char *text) {
    Records records = {0}, again = {0};
    Error error;
    RecordsVerdict verdict = records_parse("fuzz", text, &records, &error);
    REQUIRE(verdict == RECORDS_SOUND || fuzz_says(&error, "fuzz:"));
    show(&records);
    char *written = records_rewrite(verdict == RECORDS_UNUSABLE ? "" : text, &records);
    REQUIRE(records_parse("fuzz", written, &again, &error) == RECORDS_SOUND);
    REQUIRE(again.count == records.count);
    free(written);
    records_free(&records);
    records_free(&again);
}
