// Messages quote users' files, so any bytes at all can be drawn, as UTF-8 or as question marks.
#include "fuzz.h"

#include "engine/draw/text.h"
#include "engine/draw/ui.h"
#include "game/ui/banner.h"
#include "game/ui/notice.h"

#include <math.h>

void fuzz_text(char *text) {
    REQUIRE((text_width(text, 20) > 0) == (*text != '\0'));
    DrawList list = {0};
    for (int width = 1; width < 2000; width *= 30) {
        draw_list_begin(&list, width, 150);
        banner_draw(&list, text, 0);
        notice_draw(&list, text, true, 150);
        REQUIRE(!list.overflowed);
        for (const UiPiece *piece = (UiPiece *)list.bytes.items;
             piece < (UiPiece *)list.bytes.items + list.count; piece++)
            REQUIRE(isfinite(piece->at.x + piece->half_size.y));
    }
    draw_list_free(&list);
}
