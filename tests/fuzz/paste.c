// The clipboard either changes nothing, or gives a seed that can be played.
#include "fuzz.h"

#include "engine/base/number.h"
#include "game/ui/menu/menu.h"

void fuzz_text(char *text) {
    Menu menu;
    menu_show(&menu, SCREEN_TITLE);
    bool pasted = menu_paste(&menu, text);
    uint64_t seed;
    REQUIRE(menu_screen(&menu) == (pasted ? SCREEN_SEED : SCREEN_TITLE));
    REQUIRE(number_parse(menu.seed, 0, UINT64_MAX, &seed) == pasted &&
            (int)menu.mode < SEEDED_MODE_COUNT);
}
