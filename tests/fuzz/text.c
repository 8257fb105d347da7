// Messages quote users' files, so any bytes at all can be drawn, as UTF-8 or as question marks.
#include "fuzz.h"

#include "engine/draw/text.h"
#include "game/ui/banner.h"
#include "game/ui/notice.h"

#include <math.h>

void fuzz_text(char *text) {
    REQUIRE((text_width(text, 20) > 0) == (*text != '\0'));
    DrawList list = {0};
    for (int width = 1; width < 2000; width *= 30) {
        draw_list_begin(&list, width, 150);
        banner_draw(&list, text, 0);
        notice_draw(&list, text, true);
        REQUIRE(!list.overflowed);
        for (int i = 0; i < list.count; i++)
            REQUIRE(isfinite(list.instances[i].place[0] + list.instances[i].place[3]));
    }
    draw_list_free(&list);
}
